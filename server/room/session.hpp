#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "server/matchmaking/matchmaker.hpp"
#include "server/room/command.hpp"

namespace snake {

/// The protocol state of one client, without its socket. It limits the client's rate, and turns its messages into
/// commands for its room. It lives on the connection's thread, which need not be the room's.
class Session {
 public:
  /// What the connection must do about a message. Each part may be absent.
  struct Effect {
    std::string reply;
    std::optional<Refusal> error;
    std::optional<Command> command;
    std::optional<CloseCode> close;
    bool is_expected = false;  ///< The message answers an update, so it is no sign of a flood.
  };

  enum class Stage : std::uint8_t { outside, joining, joined };

  /// `url_room` is the room that the client's URL names, or empty. If the connection is over a limit, `over_limit` says
  /// which, and the client gets in only if a seat is kept for it.
  Session(ClientId client, Matchmaker& matchmaker, const Limits& limits, ClientAddress address,
          std::string_view url_room, std::optional<Refusal> over_limit = std::nullopt);

  /// A personal link has a key and a name, which take the place of those in the `join`. With one, a program plays
  /// under the identity that it was given without knowing of it.
  void use_personal_link(std::string_view key, std::string_view name);

  ClientId client() const { return client_; }
  const ClientAddress& address() const { return address_; }
  const std::optional<Refusal>& over_limit() const { return over_limit_; }
  Stage stage() const { return stage_; }
  /// The worker that runs the client's room. It means nothing while the stage is `outside`.
  std::size_t room_worker() const { return room_worker_; }
  /// A client in a lockstep room may send messages as fast as it likes.
  bool has_rate_limit() const { return !in_lockstep_ || stage_ != Stage::joined; }

  std::size_t message_limit() const {
    return in_hosted_room_ && stage_ == Stage::joined ? limits_->hosted_message_bytes : limits_->message_bytes;
  }

  /// Do not call this while the stage is `joining`, because what a message means depends on the room's answer.
  Effect on_message(std::string_view text, Time now);
  /// A WebSocket ping or pong counts against the rate limit like any message.
  Effect on_control_frame(Time now);
  void on_join_answered(bool accepted) { stage_ = accepted ? Stage::joined : Stage::outside; }

 private:
  /// Throws Refusal if the client is over its rate, unless the message answers an update.
  void count_message(Time now, bool is_answer = false);
  bool answers_an_update(const ClientMessage& message, Time now);
  Effect handle_message(std::string_view text, Time now);
  Effect refuse(const Refusal& refusal) const;
  Effect handle_before_join(ClientMessage message, Time now);

  ClientId client_;
  Matchmaker* matchmaker_;
  const Limits* limits_;
  ClientAddress address_;
  std::string url_room_;
  std::string url_key_;
  std::string url_name_;
  Stage stage_ = Stage::outside;
  std::size_t room_worker_ = 0;
  bool in_lockstep_ = false;
  bool in_hosted_room_ = false;
  Rate rate_;
  TokenBucket messages_;
  std::optional<Refusal> over_limit_;

  // After a silence, all that a client with a heartbeat sent during it arrives at once.
  bool promised_heartbeat_ = false;
  Time last_heard_;
  std::int64_t delayed_messages_allowed_ = 0;

  // A client that has fallen behind answers many updates at once when it catches up.
  std::chrono::milliseconds tick_{};
  Time answered_until_;  // Each answer moves this on by a tick, and it never passes the present.
};

}  // namespace snake

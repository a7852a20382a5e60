#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "server/limits/quota.hpp"
#include "server/limits/update_budget.hpp"
#include "server/net/websocket.hpp"
#include "server/room/session.hpp"
#include "server/runtime/message_batch.hpp"

namespace snake {

class Worker;

/// One WebSocket client. It joins the socket to the client's `Session`, enforces the timeouts, and skips updates while
/// the client is not reading or is over its budget. A worker owns it.
class Connection {
 public:
  /// `claim` counts the connection as a WebSocket or, if the session is over that limit, as a plain socket.
  Connection(Worker& worker, Session session, Socket socket, const HttpRequest& handshake, Claim claim);
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  ~Connection();

  const SocketWriter& writer() const { return *writer_; }

  /// Carries out what the room has sent. `frames` are ready to be written to the socket.
  /// A message is held back, so that it can share one `send` with an update that follows it.
  void deliver(const Delivery& delivery, std::string_view frames);
  void send_held_messages();
  void send_if_joined(std::string_view message);
  void close_for_shutdown();
  /// The worker calls this twice a second, so that a connection needs no timers of its own.
  void check_timeouts(Time now);

 private:
  /// A control frame has no text.
  void on_frame(std::optional<std::string_view> text);
  void on_close(WebSocket::CloseReason reason);
  void apply(Session::Effect effect);
  void apply_backpressure();

  void write(std::string_view frames);
  void write_update(std::string_view frames, bool whole);
  /// Returns false, and tells the client once, if its address has been sent too much.
  bool spend_budget(std::size_t bytes);
  void send(std::string_view message);
  void send_error(const Refusal& refusal);
  void close(CloseCode code);

  void leave_room(bool keep_seat);
  void send_to_room(Command command);

  // What every update reads comes first, so that it shares a cache line.
  std::shared_ptr<SocketWriter> writer_;
  Worker* worker_;
  std::string held_frames_;
  bool missed_updates_ = false;
  bool over_budget_ = false;  // Its updates are skipped until the next check.
  bool told_of_budget_ = false;
  bool pinged_ = false;
  bool paused_until_check_ = false;
  bool left_room_ = false;
  int unanswered_messages_ = 0;  // How many the client has sent since the room last sent it one.
  UpdateBudget update_budget_;
  Time opened_at_;
  Time last_heard_at_;
  std::optional<Time> closing_since_;
  std::optional<CloseCode> close_code_;
  Claim claim_;
  Claim over_limit_claim_;
  Session session_;
  WebSocket websocket_;
};

}  // namespace snake

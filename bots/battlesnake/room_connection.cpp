#include "bots/battlesnake/room_connection.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <stdexcept>
#include <utility>

#include "bots/net/server_api.hpp"
#include "common/json/fields.hpp"
#include "common/protocol/errors.hpp"

namespace snake::bots {
namespace {

using namespace std::chrono_literals;
using nlohmann::json;

constexpr int max_room_redirects = 8;
constexpr auto room_join_timeout = 10s;
constexpr auto room_close_timeout = 2s;
/// A dead link must be noticed well within the 30 seconds for which the server keeps a seat.
constexpr auto silence_before_probe = 2s;
constexpr auto probe_timeout = 5s;
/// The `t` of a ping that only asks whether the server is still there.
constexpr int probe_mark = -1;
constexpr Clock::duration first_retry_delay = 100ms;
constexpr Clock::duration longest_retry_delay = 2s;

std::string describe_close(const CloseInfo& info) {
  switch (static_cast<CloseCode>(info.code)) {
    case CloseCode::normal:
      return "the room has ended";
    case CloseCode::going_away:
      return "the server is stopping";
    case CloseCode::fault:
      return "a fault in the server ended the game";
    case CloseCode::removed:
      return "the host removed the snake";
    default:
      return info.cause;
  }
}

/// The protocol's table of close codes says after which a client should come back.
bool invites_reconnecting(const CloseInfo& info) {
  const auto code = static_cast<CloseCode>(info.code);
  return info.code == 0 || code == CloseCode::going_away || code == CloseCode::fault || code == CloseCode::server_full;
}

}  // namespace

RoomConnection::RoomConnection(EventLoop& loop, BridgeLog& log, Config config, Handlers handlers)
    : loop_(&loop), log_(&log), config_(std::move(config)), handlers_(std::move(handlers)), connect_at_(Clock::now()) {}

void RoomConnection::advance(Clock::time_point now) {
  if (connect_at_ && now >= *connect_at_) return connect();
  if (websocket_) check_silence(now);
}

void RoomConnection::send(const json& message) {
  if (joined_) websocket_->send(message.dump());
}

void RoomConnection::close() {
  if (std::exchange(closing_, true)) return;
  connect_at_.reset();
  joined_ = false;
  answer_deadline_ = Clock::now() + room_close_timeout;
  if (websocket_) websocket_->close();
}

void RoomConnection::connect() {
  connect_at_.reset();
  answer_deadline_ = Clock::now() + room_join_timeout;
  const auto on_message = [this](std::string_view text) {
    if (!closing_ && !connect_at_) receive(parse_object(text, "a message from the server"));
  };
  try {
    websocket_.emplace(
        *loop_, config_.room,
        WebSocketHandlers{[this] { join(); }, on_message, [this](const CloseInfo& info) { on_close(info); }});
  } catch (const std::runtime_error& error) {
    // The host's name cannot be looked up while the network is down.
    on_close({.cause = error.what()});
  }
}

void RoomConnection::join() {
  json message{
      {"type", "join"}, {"room", config_.room.room}, {"name", config_.name}, {"key", config_.key}, {"bot", true}};
  if (!config_.host_token.empty()) message["host"] = config_.host_token;
  if (!resume_token_.empty()) message["resume"] = resume_token_;
  websocket_->send(message.dump());
}

void RoomConnection::receive(const json& message) {
  const Fields fields(message);
  const auto type = fields.text("type");
  if (type == "welcome") {
    joined_ = has_ever_joined_ = true;
    resume_token_ = fields.text("resume").value_or("");
  }
  if (type == "error") return on_error(message);
  if (!joined_) return;

  heard_at_ = Clock::now();
  answer_deadline_.reset();
  if (type == "pong" && fields.number("t") == probe_mark) return;
  if (type == "state") redirects_ = 0;
  if (type != "welcome") lost_at_.reset();
  handlers_.on_message(message);
}

void RoomConnection::on_error(const json& message) {
  const Fields fields(message);
  const auto code = fields.text("code");
  if (code == "moved") return follow_move(required(fields.text("room"), "room"));
  if (code == "bad_resume" && !std::exchange(resume_token_, "").empty()) return join();
  // The server closes the connection after this error, and another attempt follows.
  if (code == "server_full" && has_ever_joined_) return;
  if (!joined_)
    return handlers_.on_failure(fmt::format("cannot join {}: {}", config_.room.to_string(), quoted_message(message)));
  // `not_now` only means that the lobby needs a second snake.
  if (code != "not_now") log_->warn("the server said " + quoted_message(message));
}

void RoomConnection::follow_move(const std::string& room) {
  if (++redirects_ > max_room_redirects) return handlers_.on_failure("the server keeps moving the room");
  if (std::exchange(config_.room.room, room) != room) {
    resume_token_.clear();
    config_.host_token.clear();
  }
  joined_ = false;
  connect_at_ = Clock::now();
  handlers_.on_interrupted();
}

void RoomConnection::on_close(const CloseInfo& info) {
  const std::string why = config_.room.to_string() + ": " + describe_close(info);
  const bool may_reconnect = has_ever_joined_ && invites_reconnecting(info);
  websocket_.reset();
  joined_ = false;
  if (closing_ || connect_at_) return;
  handlers_.on_interrupted();

  const auto now = Clock::now();
  if (!may_reconnect || now >= lost_at_.value_or(now) + config_.reconnect_time) return handlers_.on_failure(why);
  if (lost_at_) {
    retry_delay_ = std::clamp(retry_delay_ * 2, first_retry_delay, longest_retry_delay);
  } else {
    log_->error(fmt::format("{}; reconnecting for up to {} s", why, config_.reconnect_time.count()));
    lost_at_ = now;
    retry_delay_ = {};
  }
  connect_at_ = now + retry_delay_;
}

void RoomConnection::check_silence(Clock::time_point now) {
  if (answer_deadline_) {
    if (now > *answer_deadline_) on_close({.cause = "the server has gone silent"});
  } else if (now > heard_at_ + silence_before_probe) {
    answer_deadline_ = now + probe_timeout;
    send({{"type", "ping"}, {"t", probe_mark}});
  }
}

}  // namespace snake::bots

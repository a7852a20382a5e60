#include "server/runtime/connection.hpp"

#include "server/base/log.hpp"
#include "server/runtime/worker.hpp"

namespace snake {
namespace {

// These two give the words for why a connection closed, for the log and the metrics.

std::string_view close_label(CloseCode code) {
  switch (code) {
    case CloseCode::normal:
      return "room_ended";
    case CloseCode::going_away:
      return "stopping";
    case CloseCode::rate_limited:
      return "rate_limited";
    case CloseCode::server_full:
      return "server_full";
    case CloseCode::replaced:
      return "replaced";
    case CloseCode::removed:
      return "removed";
    case CloseCode::fault:
      break;
  }
  return "fault";
}

std::string_view close_label(WebSocket::CloseReason reason) {
  if (reason == WebSocket::CloseReason::left) return "left";
  return reason == WebSocket::CloseReason::dropped ? "dropped" : "bad_frame";
}

}  // namespace

Connection::Connection(Worker& worker, Session session, Socket socket, const HttpRequest& handshake, Claim claim)
    : writer_(std::make_shared<SocketWriter>(std::move(socket), worker.limits())),
      worker_(&worker),
      update_budget_(worker.admission().budget_for_updates(session.address())),
      opened_at_(Clock::now()),
      last_heard_at_(opened_at_),
      claim_(std::move(claim)),
      session_(std::move(session)),
      websocket_(writer_, handshake, worker.limits(),
                 {.on_message = [this](std::string_view text) { on_frame(text); },
                  .on_control_frame = [this] { on_frame(std::nullopt); },
                  .on_close = [this](WebSocket::CloseReason reason) { on_close(reason); }}) {
  writer_->on_caught_up([this] {
    if (missed_updates_) send_to_room({session_.client(), Refresh{}});
  });
}

Connection::~Connection() { writer_->on_caught_up({}); }

void Connection::on_frame(std::optional<std::string_view> text) {
  if (close_code_) return;
  last_heard_at_ = Clock::now();
  pinged_ = false;
  worker_->traffic().received_bytes += text.value_or("").size();
  try {
    apply(text ? session_.on_message(*text, last_heard_at_) : session_.on_control_frame(last_heard_at_));
    if (session_.has_rate_limit()) {
      worker_->pacer().count_message(last_heard_at_);
    } else if (text) {
      worker_->pacer().count_urgent_message(last_heard_at_);
      apply_backpressure();
    }
  } catch (const std::exception& error) {
    log_failure("a connection failed and is closed", error);
    close(CloseCode::fault);
  }
}

void Connection::apply(Session::Effect effect) {
  if (effect.is_expected) writer_->discount_read();
  if (effect.error) send_error(*effect.error);
  if (!effect.reply.empty()) send(effect.reply);
  if (effect.close) {
    leave_room(false);
    return close(*effect.close);
  }
  if (session_.stage() == Session::Stage::joining) websocket_.pause();
  if (effect.command) send_to_room(*std::move(effect.command));
}

/// A client without a rate limit is slowed to the speed of its room's worker, so that its commands do not pile up. A
/// client that waits for an update between its messages is not the cause of a backlog, and is not slowed.
void Connection::apply_backpressure() {
  writer_->reset_read_count();
  paused_until_check_ =
      ++unanswered_messages_ > worker_->limits().message_burst && worker_->has_command_backlog(session_.room_worker());
  if (paused_until_check_) websocket_.pause();
}

void Connection::on_close(WebSocket::CloseReason reason) {
  std::string_view label = close_code_ ? close_label(*close_code_) : writer_->abort_reason();
  if (label.empty()) label = close_label(reason);
  log_debug("a connection closed: {}", label);
  worker_->metrics().count_close(label);
  leave_room(reason != WebSocket::CloseReason::left);
  worker_->remove_connection(session_.client());
}

void Connection::deliver(const Delivery& delivery, std::string_view frames) {
  using Kind = Delivery::Kind;
  switch (delivery.kind) {
    case Kind::message:
      unanswered_messages_ = 0;
      [[fallthrough]];
    case Kind::unhurried_message:
      held_frames_ += frames;
      return;
    case Kind::update:
    case Kind::whole_update:
      return write_update(frames, delivery.kind == Kind::whole_update);
    case Kind::join_accepted:
    case Kind::join_refused:
      write(frames);
      session_.on_join_answered(delivery.kind == Kind::join_accepted);
      websocket_.set_message_limit(session_.message_limit());
      if (!worker_->notice().empty()) send_if_joined(notice_message(worker_->notice()));
      if (session_.over_limit() && delivery.kind == Kind::join_accepted)
        over_limit_claim_ = worker_->admission().admit_over_limit(session_.address());
      return websocket_.resume();
    case Kind::close:
      return close(delivery.code);
  }
}

void Connection::send_held_messages() {
  if (!held_frames_.empty()) write({});
}

void Connection::send_if_joined(std::string_view message) {
  if (session_.stage() == Session::Stage::joined && !close_code_) send(message);
}

void Connection::close_for_shutdown() {
  if (!close_code_) send(stopping_message);
  close(CloseCode::going_away);
}

void Connection::check_timeouts(Time now) {
  const Limits& limits = worker_->limits();
  writer_->reset_read_count();
  if (std::exchange(paused_until_check_, false)) websocket_.resume();
  send_held_messages();
  update_budget_.refill();
  if (std::exchange(over_budget_, false)) send_to_room({session_.client(), Refresh{}});
  if (!closing_since_ && (close_code_ || writer_->is_sealed())) closing_since_ = now;

  const bool has_joined = session_.stage() != Session::Stage::outside;
  if (closing_since_ && now - *closing_since_ >= limits.close_timeout) return writer_->abort();
  if (!has_joined && !close_code_ && session_.over_limit() && now - opened_at_ >= limits.over_limit_timeout) {
    return apply({.error = session_.over_limit(), .close = CloseCode::server_full});
  }
  if (!has_joined && now - opened_at_ >= limits.join_timeout) return writer_->abort("no_join");
  if (now - last_heard_at_ >= limits.silence_timeout) return writer_->abort("silence");
  if (writer_->has_timed_out(now)) return writer_->abort("not_reading");

  constexpr std::string_view ping_frame("\x89\x00", 2);
  if (now - last_heard_at_ >= limits.silence_timeout / 2 && websocket_.is_open() && !std::exchange(pinged_, true)) {
    writer_->write(ping_frame);
  }
}

void Connection::write(std::string_view frames) {
  std::string joined;
  if (!held_frames_.empty()) {
    joined = std::exchange(held_frames_, {});
    frames = joined.append(frames);
  }
  worker_->traffic().sent_bytes += frames.size();
  writer_->write(frames);
}

/// Once an update has been skipped, the client can understand only a whole one.
void Connection::write_update(std::string_view frames, bool whole) {
  missed_updates_ = writer_->is_backed_up() || (missed_updates_ && !whole) || !spend_budget(frames.size());
  if (!missed_updates_) return write(frames);
  ++worker_->traffic().skipped_updates;
}

bool Connection::spend_budget(std::size_t bytes) {
  if (update_budget_.try_spend(bytes, Clock::now)) return true;
  over_budget_ = true;
  if (!std::exchange(told_of_budget_, true)) send(limited_message(Limited::updates));
  return false;
}

void Connection::send(std::string_view message) {
  if (!websocket_.is_open()) return;
  std::string frame;
  append_frame(frame, message);
  write(frame);
}

void Connection::send_error(const Refusal& refusal) {
  worker_->metrics().count_refusal(refusal.code);
  send(error_message(refusal));
}

void Connection::close(CloseCode code) {
  if (close_code_) return;
  send_held_messages();
  close_code_ = code;
  websocket_.close(static_cast<std::uint16_t>(code));
}

void Connection::leave_room(bool keep_seat) {
  if (session_.stage() == Session::Stage::outside || std::exchange(left_room_, true)) return;
  send_to_room({session_.client(), Disconnect{keep_seat}});
}

void Connection::send_to_room(Command command) { worker_->send_command(session_.room_worker(), std::move(command)); }

}  // namespace snake

#include "server/net/connection.hpp"

#include "server/net/loop.hpp"

namespace snake {

using Clock = std::chrono::steady_clock;

Connection::Connection(Loop& loop, Session session, Socket socket, const HttpRequest& handshake)
    : wire_(std::make_shared<Wire>(std::move(socket), loop.limits())),
      opened_(Clock::now()),
      last_heard_(opened_),
      loop_(&loop),
      session_(std::move(session)),
      websocket_(wire_, handshake, loop.limits(),
                 {.message = [this](std::string_view text) { hear(text); },
                  .control_frame =
                      [this] {
                        last_heard_ = Clock::now();
                        pinged_ = false;
                      },
                  .closed = [this](bool normally) { ended(normally); }}) {
  wire_->on_drained([this] {
    if (missed_updates_) tell_room({session_.client(), Refresh{}});
  });
}

Connection::~Connection() { wire_->on_drained({}); }

void Connection::deliver(const Delivery& delivery, std::string_view frames) {
  using enum Delivery::Kind;
  switch (delivery.kind) {
    case message:
      return wire_->write(frames);
    case update:
    case whole_update:
      return send_update(frames, delivery.kind == whole_update);
    case welcome:
    case refusal:
      wire_->write(frames);
      session_.join_answered(delivery.kind == welcome);
      return websocket_.resume();
    case close:
      return websocket_.close(delivery.code);
  }
}

/// After a skipped update only a whole one makes sense to the client.
void Connection::send_update(std::string_view frames, bool whole) {
  missed_updates_ = wire_->backed_up() || (missed_updates_ && !whole);
  if (!missed_updates_) wire_->write(frames);
}

void Connection::close(CloseCode code) { websocket_.close(code); }

void Connection::check(Time now) {
  const Limits& limits = loop_->limits();
  const bool never_joined = session_.stage() == Session::Stage::outside && now - opened_ >= limits.join_time;
  if (never_joined || now - last_heard_ >= limits.silence || wire_->stuck(now)) return wire_->cut();

  constexpr std::string_view ping_frame("\x89\x00", 2);
  if (now - last_heard_ >= limits.silence / 2 && websocket_.is_open() && !std::exchange(pinged_, true)) {
    wire_->write(ping_frame);
  }
}

void Connection::hear(std::string_view text) {
  last_heard_ = Clock::now();
  pinged_ = false;
  Session::Effect effect = session_.hear(text, last_heard_);
  if (!effect.reply.empty()) {
    std::string frame;
    append_frame(frame, effect.reply);
    wire_->write(frame);
  }
  if (session_.stage() == Session::Stage::joining) websocket_.pause();
  if (effect.command) tell_room(*std::move(effect.command));
  if (effect.close) {
    leave_room(false);
    close(*effect.close);
  }
}

void Connection::ended(bool normally) {
  leave_room(!normally);
  loop_->forget(session_.client());
}

void Connection::leave_room(bool keep_place) {
  if (session_.stage() == Session::Stage::outside || std::exchange(left_room_, true)) return;
  tell_room({session_.client(), Depart{keep_place}});
}

void Connection::tell_room(Command command) { loop_->tell_hall(session_.hall(), std::move(command)); }

}  // namespace snake

#pragma once

#include <memory>
#include <string_view>

#include "server/net/mail.hpp"
#include "server/net/websocket.hpp"
#include "server/room/session.hpp"

namespace snake {

class Loop;

/// One WebSocket client: its session, its deadlines, and what happens when it does not read. Owned by a loop.
class Connection {
 public:
  Connection(Loop& loop, Session session, Socket socket, const HttpRequest& handshake);
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  ~Connection();

  const Wire& wire() const { return *wire_; }

  /// `frames` are ready for the wire.
  void deliver(const Delivery& delivery, std::string_view frames);
  void close(CloseCode code);

  /// Enforces the deadlines. The loop calls it twice a second, which spares each connection its own timers.
  void check(Time now);

 private:
  void send_update(std::string_view frames, bool whole);
  void hear(std::string_view text);
  void ended(bool normally);
  void leave_room(bool keep_place);
  void tell_room(Command command);

  std::shared_ptr<Wire> wire_;
  bool missed_updates_ = false;
  bool pinged_ = false;
  bool left_room_ = false;
  Time opened_;
  Time last_heard_;
  Loop* loop_;
  Session session_;
  WebSocket websocket_;
};

}  // namespace snake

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

  /// `frames` are ready for the wire.
  void deliver(const Delivery& delivery, std::string_view frames);
  void close(CloseCode code);

  /// Enforces the deadlines. The loop calls it a few times a second, which spares each connection its own timers.
  void check(Time now);

 private:
  void send(std::string_view frames);
  void send_update(std::string_view frames, bool whole);
  void hear(std::string_view text);
  void ended(bool normally);
  void leave_room(bool keep_place);
  void tell_room(Command command);

  Loop* loop_;
  Session session_;
  std::shared_ptr<Wire> wire_;
  WebSocket websocket_;
  Time opened_;
  Time last_heard_;
  bool pinged_ = false;
  bool left_room_ = false;
  bool missed_updates_ = false;
};

}  // namespace snake

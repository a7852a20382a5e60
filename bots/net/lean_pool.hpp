#pragma once

#include <deque>
#include <utility>
#include <vector>

#include "bots/net/lean_websocket.hpp"
#include "bots/net/poller.hpp"
#include "bots/net/websocket_pool.hpp"

namespace snake::bots {

/// A pool of LeanWebSockets, which have no TLS. docs/contributing/benchmarks.md compares its cost with a BeastPool's.
class LeanPool final : public WebSocketPool {
 public:
  explicit LeanPool(std::vector<SocketAddress> addresses) : addresses_(std::move(addresses)) {}

  Id add(WebSocketHandlers handlers) override;
  void connect(Id id, const ServerUrl& url) override { websockets_[id].connect(addresses_, url); }
  void send(Id id, std::string_view message) override { websockets_[id].send(message); }
  void close(Id id) override { websockets_[id].close(); }
  bool poll() override;

 private:
  std::vector<SocketAddress> addresses_;
  Poller poller_;
  std::deque<LeanWebSocket> websockets_;
};

}  // namespace snake::bots

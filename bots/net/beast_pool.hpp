#pragma once

#include <deque>
#include <optional>
#include <string>

#include "bots/net/event_loop.hpp"
#include "bots/net/websocket_client.hpp"
#include "bots/net/websocket_pool.hpp"

namespace snake::bots {

/// A pool of WebSocketClients, which can use TLS.
class BeastPool final : public WebSocketPool {
 public:
  /// Throws std::runtime_error if the host's name is unknown.
  explicit BeastPool(const Endpoint& server);

  Id add(WebSocketHandlers handlers) override;
  void connect(Id id, const ServerUrl& url) override { slots_[id].client.emplace(loop_, url, slots_[id].handlers); }
  void send(Id id, std::string_view message) override { slots_[id].client->send(std::string(message)); }
  void close(Id id) override { slots_[id].client->close(); }
  bool poll() override;

 private:
  struct Slot {
    WebSocketHandlers handlers;
    std::optional<WebSocketClient> client;
  };

  EventLoop loop_;
  std::deque<Slot> slots_;
};

}  // namespace snake::bots

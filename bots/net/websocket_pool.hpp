#pragma once

#include <cstdint>
#include <string_view>

#include "bots/net/url.hpp"
#include "bots/net/websocket_handlers.hpp"

namespace snake::bots {

/// Many WebSockets to one server, all used by one thread. No call blocks.
class WebSocketPool {
 public:
  using Id = std::uint32_t;

  virtual ~WebSocketPool() = default;

  /// Adds a WebSocket that is not connected yet. A handler may call `send` and `close`, but nothing else here.
  virtual Id add(WebSocketHandlers handlers) = 0;
  /// Drops any earlier connection of this WebSocket, and starts a new one.
  virtual void connect(Id id, const ServerUrl& url) = 0;
  /// Call it only after `on_open`.
  virtual void send(Id id, std::string_view message) = 0;
  /// Starts the closing handshake, with code 1000.
  virtual void close(Id id) = 0;
  /// Handles a bounded number of the events that are ready, and returns whether more may be waiting.
  virtual bool poll() = 0;
};

}  // namespace snake::bots

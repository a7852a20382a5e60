#include "bots/net/beast_pool.hpp"

#include <utility>

#include "bots/net/transport.hpp"

namespace snake::bots {

BeastPool::BeastPool(const Endpoint& server) { loop_.transport().look_up(server); }

WebSocketPool::Id BeastPool::add(WebSocketHandlers handlers) {
  slots_.emplace_back().handlers = std::move(handlers);
  return static_cast<Id>(slots_.size() - 1);
}

bool BeastPool::poll() {
  constexpr int max_handlers = 256;
  asio::io_context& io = loop_.transport().io();
  io.restart();
  // Asio's `poll` would not return for as long as messages came faster than they are handled.
  for (int count = 0; count < max_handlers; ++count) {
    if (io.poll_one() == 0) return false;
  }
  return true;
}

}  // namespace snake::bots

#include "bots/net/lean_pool.hpp"

namespace snake::bots {

WebSocketPool::Id LeanPool::add(WebSocketHandlers handlers) {
  const auto id = static_cast<Id>(websockets_.size());
  websockets_.emplace_back(poller_, id, std::move(handlers));
  return id;
}

bool LeanPool::poll() {
  const auto events = poller_.poll();
  for (const epoll_event& event : events) websockets_[event.data.u32].on_events(event.events);
  return events.size() == Poller::max_events;
}

}  // namespace snake::bots

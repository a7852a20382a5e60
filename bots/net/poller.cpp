#include "bots/net/poller.hpp"

#include <algorithm>
#include <system_error>
#include <unistd.h>

namespace snake::bots {

Poller::Poller() : epoll_(epoll_create1(EPOLL_CLOEXEC)) {
  if (epoll_ < 0) throw std::system_error(errno, std::generic_category(), "cannot watch sockets");
}

Poller::~Poller() { close(epoll_); }

bool Poller::watch(int socket, std::uint32_t tag) const {
  epoll_event event{.events = EPOLLIN | EPOLLOUT | EPOLLRDHUP | EPOLLET, .data = {.u32 = tag}};
  return epoll_ctl(epoll_, EPOLL_CTL_ADD, socket, &event) == 0;
}

std::span<const epoll_event> Poller::poll() {
  const int count = std::max(0, epoll_wait(epoll_, events_.data(), static_cast<int>(events_.size()), 0));
  return std::span(events_).first(count);
}

}  // namespace snake::bots

#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <sys/epoll.h>
#include <vector>

namespace snake::bots {

/// Reports which of one thread's sockets are ready. It is edge-triggered, so read a ready socket until it is empty.
class Poller {
 public:
  static constexpr std::size_t max_events = 256;

  Poller();
  Poller(const Poller&) = delete;
  Poller& operator=(const Poller&) = delete;
  ~Poller();

  /// Watches the socket until it is closed. Its events have `tag` in `data.u32`.
  /// On failure, returns false and sets errno.
  bool watch(int socket, std::uint32_t tag) const;
  /// Returns at once, with at most `max_events`.
  std::span<const epoll_event> poll();

  /// All the sockets read into this one buffer, so that it stays in the processor's cache.
  std::span<char> read_buffer() { return read_buffer_; }

 private:
  int epoll_;
  std::array<epoll_event, max_events> events_{};
  std::vector<char> read_buffer_ = std::vector<char>(std::size_t{64} * 1024);
};

}  // namespace snake::bots

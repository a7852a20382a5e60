#pragma once

#include <chrono>
#include <cstddef>

namespace snake {

/// Every bound on what a client can ask of the server. docs/protocol.md has the same table.
struct Limits {
  std::size_t message_bytes = 1024;
  int ticks_ahead = 20;  ///< How far past the room's tick a command may be stamped.
  int name_graphemes = 20;
  std::size_t name_bytes = 80;

  std::size_t http_header_bytes = std::size_t{16} * 1024;
  std::size_t http_body_bytes = std::size_t{4} * 1024;
  std::chrono::seconds request_time{5};
  std::chrono::seconds join_time{30};
  std::chrono::seconds silence{20};

  int unsent_kernel_bytes = 128 * 1024;
  int waiting_messages = 64;
  std::chrono::seconds write_time{5};
};

inline constexpr Limits default_limits;

}  // namespace snake

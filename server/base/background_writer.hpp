#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <thread>

namespace snake {

/// Writes lines to a file descriptor from a thread of its own, so that no caller waits for a pipe that nobody reads, a
/// paused terminal or a slow disk.
class BackgroundWriter {
 public:
  static constexpr std::size_t max_waiting_bytes = std::size_t{256} << 10;
  static constexpr std::chrono::milliseconds close_timeout{500};

  /// Gives the text that stands in the output for a number of lines that were dropped.
  using DescribeDropped = std::function<std::string(std::size_t lines)>;

  BackgroundWriter(int descriptor, DescribeDropped describe_dropped);
  BackgroundWriter(const BackgroundWriter&) = delete;
  BackgroundWriter& operator=(const BackgroundWriter&) = delete;
  /// Gives the waiting lines `close_timeout` to be written. After that, it leaves the thread to end with the process.
  ~BackgroundWriter();

  /// Any thread may call this. The line is dropped if too much is waiting already, or if writing it fails.
  void write(std::string line);
  /// How many lines have been dropped in all.
  std::size_t dropped() const;

 private:
  class Queue;

  std::shared_ptr<Queue> queue_;
  std::thread thread_;
};

/// Writes one short line with no need for a thread.
/// It gives up if the descriptor has no room for it within `BackgroundWriter::close_timeout`.
void write_unless_blocked(int descriptor, std::string_view line);

}  // namespace snake

#pragma once

#include <cstdint>
#include <cstdio>
#include <string_view>

#include "bots/net/clock.hpp"

namespace snake::bots {

/// The counts of a run that is under way. Updates, bytes and deaths are counted from the start of its phase.
struct LiveCounts {
  int settled = 0;  ///< Bots that have joined, or that never will.
  int playing = 0;
  int disconnected = 0;  ///< Bots whose connection has closed, and that will not connect again.
  std::int64_t updates = 0;
  std::int64_t bytes_received = 0;
  std::int64_t deaths = 0;
  std::int64_t failures = 0;

  void add(const LiveCounts& other);
};

/// Prints one line a second about a run. On a terminal, each line replaces the one before.
class ProgressPrinter {
 public:
  ProgressPrinter(std::FILE* out, int players);
  ProgressPrinter(const ProgressPrinter&) = delete;
  ProgressPrinter& operator=(const ProgressPrinter&) = delete;
  ~ProgressPrinter();

  /// Prints a line that is not replaced. After it, the time and the counts start again from zero.
  void start_phase(std::string_view heading);
  /// Prints nothing unless a new second has begun.
  void show(Seconds elapsed, const LiveCounts& counts);

 private:
  std::FILE* out_;
  int players_;
  bool is_terminal_;
  Seconds shown_at_{};
  LiveCounts shown_;
};

}  // namespace snake::bots

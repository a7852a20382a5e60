#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <vector>

namespace snake::bots {

/// A summary of durations, in milliseconds.
struct Percentiles {
  int p50 = 0;
  int p90 = 0;
  int p99 = 0;
  int max = 0;
};

/// Counts durations to the nearest millisecond, in memory that does not grow with their number.
class Histogram {
 public:
  /// Anything longer counts as this.
  static constexpr std::chrono::milliseconds ceiling = std::chrono::minutes(10);

  void add(std::chrono::nanoseconds duration);
  void add(const Histogram& other);
  bool empty() const { return total_ == 0; }
  /// The shortest duration that `percent` percent of the samples do not exceed. The histogram must not be empty.
  std::chrono::milliseconds percentile(int percent) const;
  /// Returns nothing if the histogram is empty.
  std::optional<Percentiles> percentiles() const;

 private:
  std::vector<std::int64_t> counts_;  // Indexed by milliseconds.
  std::int64_t total_ = 0;
};

}  // namespace snake::bots

#pragma once

#include <algorithm>
#include <optional>

namespace snake::bots {

/// Chooses the numbers of players with which to find a server's limit. It doubles them until a run misses a threshold,
/// and then halves the interval until the limit is known to within 5%.
class LimitSearch {
 public:
  LimitSearch(int first, int ceiling) : first_(first), ceiling_(ceiling) {}

  /// The players of the next run, or nothing if the search is over.
  std::optional<int> next() const {
    if (!missed_at_) {
      if (held_ == ceiling_) return std::nullopt;
      return std::min(std::max(first_, 2 * held_), ceiling_);
    }
    if (*missed_at_ - held_ <= std::max(1, held_ / 20)) return std::nullopt;
    return (held_ + *missed_at_) / 2;
  }

  void record_held(int players) { held_ = players; }
  void record_missed(int players) { missed_at_ = players; }

 private:
  int first_;
  int ceiling_;
  int held_ = 0;                  // The most players with which every threshold was met.
  std::optional<int> missed_at_;  // The fewest with which one was missed.
};

}  // namespace snake::bots

#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

namespace snake {

/// Lists items by chunk, and is cleared and filled again in each tick. After `sort`, the items lie in one array in the
/// order of their chunks, so that the items in one row of a view form a single span.
template <class Item>
class ChunkIndex {
 public:
  void clear() {
    runs_.clear();
    added_.clear();
    sorted_.clear();
  }

  void add(int chunk, std::span<const Item> items) {
    runs_.push_back({chunk, static_cast<std::uint32_t>(items.size())});
    added_.insert(added_.end(), items.begin(), items.end());
  }
  void add(int chunk, const Item& item) { add(chunk, std::span(&item, 1)); }

  /// Call this once all the items have been added. The board has this many `chunks`.
  void sort(int chunks) {
    if (added_.empty()) return;
    // This is a counting sort. Each count is stored two places up, so that the filling below leaves each chunk's start
    // at the chunk's own index.
    starts_.assign(chunks + 2, 0);
    for (const Run& run : runs_) starts_[run.chunk + 2] += run.size;
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    sorted_.resize(added_.size());
    auto source = added_.begin();
    for (const Run& run : runs_) {
      std::copy_n(source, run.size, sorted_.begin() + starts_[run.chunk + 1]);
      starts_[run.chunk + 1] += run.size;
      source += run.size;
    }
  }

  bool empty() const { return sorted_.empty(); }

  /// Returns the items of the chunks from `first` to just before `end`.
  std::span<const Item> in(int first, int end) const {
    if (empty()) return {};
    return std::span(sorted_).subspan(starts_[first], starts_[end] - starts_[first]);
  }

 private:
  struct Run {
    int chunk;
    std::uint32_t size;
  };

  std::vector<Run> runs_;
  std::vector<Item> added_;
  std::vector<Item> sorted_;
  std::vector<std::uint32_t> starts_;
};

}  // namespace snake

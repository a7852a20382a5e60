#pragma once

#include <algorithm>
#include <bit>
#include <ranges>
#include <span>
#include <vector>

#include "common/game/geometry.hpp"
#include "common/util/prefetch.hpp"

namespace snake {

/// A snake's cells, head first. It is a ring, so a move costs the same at any length.
class Body {
 public:
  Body() = default;
  explicit Body(std::span<const Cell> cells) : ring_(cells.begin(), cells.end()), size_(cells.size()) {
    ring_.resize(std::bit_ceil(size_ + 1));
  }

  int size() const { return static_cast<int>(size_); }
  Cell operator[](int index) const { return ring_[slot(head_ + index)]; }
  Cell head() const { return ring_[head_]; }
  Cell tail() const { return (*this)[size() - 1]; }
  void prefetch_head() const { prefetch_line(&ring_[head_]); }
  auto cells() const {
    return std::views::iota(0, size()) | std::views::transform([this](int index) { return (*this)[index]; });
  }

  void push_head(Cell cell) {
    if (size_ == ring_.size()) enlarge();
    head_ = slot(head_ - 1);
    ring_[head_] = cell;
    ++size_;
  }
  void pop_tail() { --size_; }

 private:
  std::size_t slot(std::size_t position) const { return position & (ring_.size() - 1); }

  void enlarge() {
    std::rotate(ring_.begin(), ring_.begin() + static_cast<std::ptrdiff_t>(head_), ring_.end());
    head_ = 0;
    ring_.resize(std::bit_ceil(size_ + 1));
  }

  std::vector<Cell> ring_;  // Its size is a power of two.
  std::size_t head_ = 0;
  std::size_t size_ = 0;
};

}  // namespace snake

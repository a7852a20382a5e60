#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#include "common/game/geometry.hpp"

namespace snake {

/// A set of cells in a square of 32, a bit each, so that a search takes a step from all its cells at once.
class Patch {
 public:
  static constexpr int side = 32;

  void add(Cell cell) { rows_[cell.y] |= 1U << cell.x; }
  bool has(Cell cell) const { return ((rows_[cell.y] >> cell.x) & 1U) != 0; }

  bool empty() const {
    std::uint32_t any = 0;
    for (const std::uint32_t row : rows_) any |= row;
    return any == 0;
  }

  int count() const {
    int cells = 0;
    for (const auto two_rows : std::bit_cast<std::array<std::uint64_t, side / 2>>(rows_)) {
      if (two_rows != 0) cells += std::popcount(two_rows);
    }
    return cells;
  }

  // These take a copy, which cannot overlap this patch, so that the compiler may work on several rows at once.
  Patch& operator|=(Patch other) {
    for (int y = 0; y < side; ++y) rows_[y] |= other.rows_[y];
    return *this;
  }

  Patch& operator-=(Patch other) {
    for (int y = 0; y < side; ++y) rows_[y] &= ~other.rows_[y];
    return *this;
  }

  Patch operator&(const Patch& other) const {
    Patch both;
    for (int y = 0; y < side; ++y) both.rows_[y] = rows_[y] & other.rows_[y];
    return both;
  }

  /// The cells next to these. `lap` is the number of columns and of rows after which each comes round again, or 0.
  Patch neighbours(Cell lap) const {
    std::array<std::uint32_t, side + 2> padded{};
    std::memcpy(&padded[1], rows_.data(), sizeof rows_);
    Patch next;
    for (int y = 0; y < side; ++y) next.rows_[y] = padded[y] | padded[y + 2] | (rows_[y] << 1) | (rows_[y] >> 1);
    if (lap.x > 0) {
      for (int y = 0; y < side; ++y) next.rows_[y] |= (rows_[y] >> (lap.x - 1)) | ((rows_[y] & 1U) << (lap.x - 1));
    }
    if (lap.y > 0) {
      next.rows_[0] |= rows_[lap.y - 1];
      next.rows_[lap.y - 1] |= rows_[0];
    }
    return next;
  }

 private:
  std::array<std::uint32_t, side> rows_{};
};

}  // namespace snake

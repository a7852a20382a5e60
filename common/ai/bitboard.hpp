#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#include "common/game/geometry.hpp"

namespace snake {

/// A set of cells in a 32 by 32 square, with one bit for each, so that a search can step from all of them at once.
class Bitboard {
 public:
  static constexpr int side = 32;

  void add(Cell cell) { rows_[cell.y] |= 1U << cell.x; }
  /// Bit `x` of `cells` stands for the cell in column `x`.
  void add_row(int y, std::uint32_t cells) { rows_[y] |= cells; }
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

  // These take a copy, which cannot overlap this bitboard, so that the compiler may work on several rows at once.
  Bitboard& operator|=(Bitboard other) {
    for (int y = 0; y < side; ++y) rows_[y] |= other.rows_[y];
    return *this;
  }

  Bitboard& operator-=(Bitboard other) {
    for (int y = 0; y < side; ++y) rows_[y] &= ~other.rows_[y];
    return *this;
  }

  Bitboard operator&(const Bitboard& other) const {
    Bitboard both;
    for (int y = 0; y < side; ++y) both.rows_[y] = rows_[y] & other.rows_[y];
    return both;
  }

  /// Returns the cells next to these. `wrap_period` gives the width and height at which the board wraps, or 0.
  Bitboard neighbours(Cell wrap_period) const {
    std::array<std::uint32_t, side + 2> padded{};
    std::memcpy(&padded[1], rows_.data(), sizeof rows_);
    Bitboard next;
    for (int y = 0; y < side; ++y) next.rows_[y] = padded[y] | padded[y + 2] | (rows_[y] << 1) | (rows_[y] >> 1);
    if (wrap_period.x > 0) {
      for (int y = 0; y < side; ++y)
        next.rows_[y] |= (rows_[y] >> (wrap_period.x - 1)) | ((rows_[y] & 1U) << (wrap_period.x - 1));
    }
    if (wrap_period.y > 0) {
      next.rows_[0] |= rows_[wrap_period.y - 1];
      next.rows_[wrap_period.y - 1] |= rows_[0];
    }
    return next;
  }

 private:
  std::array<std::uint32_t, side> rows_{};
};

}  // namespace snake

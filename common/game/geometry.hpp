#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <cstdlib>
#include <optional>

namespace snake {

enum class Direction : std::uint8_t { up, down, left, right };
inline constexpr std::array all_directions{Direction::up, Direction::down, Direction::left, Direction::right};

constexpr Direction opposite(Direction dir) {
  constexpr std::array opposites{Direction::down, Direction::up, Direction::right, Direction::left};
  return opposites[static_cast<std::size_t>(dir)];
}

/// [0,0] is top left; x grows to the right and y downward.
struct Cell {
  int x = 0;
  int y = 0;

  friend constexpr auto operator<=>(Cell, Cell) = default;
};

constexpr Cell operator+(Cell cell, Direction dir) {
  constexpr std::array<Cell, 4> offsets{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
  const Cell offset = offsets[static_cast<std::size_t>(dir)];
  return {cell.x + offset.x, cell.y + offset.y};
}

struct Rect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  constexpr int area() const { return width * height; }
  constexpr Cell centre() const { return {x + (width / 2), y + (height / 2)}; }
  constexpr bool contains(Cell cell) const {
    return cell.x >= x && cell.x < x + width && cell.y >= y && cell.y < y + height;
  }

  friend constexpr bool operator==(Rect, Rect) = default;
};

enum class Walls : std::uint8_t { solid, wrap, block };

/// The shape of a board: its size, and what its edges do.
struct Grid {
  static constexpr int min_side = 5;
  static constexpr int max_side = 4096;

  int width = 0;
  int height = 0;
  Walls walls = Walls::solid;

  constexpr Rect rect() const { return {0, 0, width, height}; }

  /// With wrapping walls, maps a cell that is at most one board away onto the board. Otherwise returns it unchanged.
  constexpr Cell wrapped(Cell cell) const {
    if (walls != Walls::wrap || rect().contains(cell)) return cell;
    return {(cell.x + width) % width, (cell.y + height) % height};
  }

  /// Returns the neighbouring cell, which is off the board at an edge that does not wrap.
  constexpr Cell next(Cell cell, Direction dir) const { return wrapped(cell + dir); }

  /// Returns the direction from a cell to its neighbour, or nothing if they are not neighbours.
  constexpr std::optional<Direction> direction(Cell from, Cell to) const {
    for (const Direction dir : all_directions) {
      if (next(from, dir) == to) return dir;
    }
    return std::nullopt;
  }

  /// How far apart two cells are in x and in y, the short way round under `wrap`.
  Cell gap(Cell a, Cell b) const {
    const Cell plain{std::abs(a.x - b.x), std::abs(a.y - b.y)};
    if (walls != Walls::wrap) return plain;
    return {std::min(plain.x, width - plain.x), std::min(plain.y, height - plain.y)};
  }

  friend constexpr bool operator==(const Grid&, const Grid&) = default;
};

}  // namespace snake

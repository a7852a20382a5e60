#pragma once

#include <algorithm>
#include <optional>
#include <span>

#include "common/game/board.hpp"

namespace snake {

inline int steps_to(Rect area, Cell cell) {
  return std::max({0, area.x - cell.x, cell.x - (area.x + area.width - 1)}) +
         std::max({0, area.y - cell.y, cell.y - (area.y + area.height - 1)});
}

inline int steps_between(const Grid& grid, Cell a, Cell b) {
  const Cell gap = grid.gap(a, b);
  return gap.x + gap.y;
}

/// Searches the cells around a snake's head, without allocating. The board must not change while it is in use.
class Lookout {
 public:
  static constexpr int max_sight = 31;

  /// It sees `sight` cells from the head in x and y, and at most `max_sight`.
  Lookout(const Board& board, const Snake& snake, int sight);

  /// How many cells the snake could reach after a step towards `dir`, up to `enough`. Ground that runs out of sight,
  /// or up to the snake's own tail, is enough.
  int room(Direction dir, int enough) const;

  /// Which of `ways` begins the shortest path to food inside `area`; of equals, the first.
  std::optional<Direction> way_to_food(std::span<const Direction> ways, Rect area) const;

 private:
  const Board* board_;
  const Snake* snake_;
  int sight_;
};

}  // namespace snake

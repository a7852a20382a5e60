#include "server/match/modes/closing_walls.hpp"

#include <algorithm>

namespace snake {
namespace {

constexpr Tick ticks_of_warning = 30;
/// Once only house bots are left the walls move faster, so that the people watching need not wait long.
constexpr Tick hurried_ticks_between_moves = 10;

/// Takes a twentieth of the board off each side, until only a cell or two are left.
Rect shrink(Rect bounds, const Grid& grid) {
  const int dx = std::min(std::max(1, grid.width / 20), (bounds.width - 1) / 2);
  const int dy = std::min(std::max(1, grid.height / 20), (bounds.height - 1) / 2);
  return {bounds.x + dx, bounds.y + dy, bounds.width - (2 * dx), bounds.height - (2 * dy)};
}

}  // namespace

Tick ClosingWalls::ticks_to_close(const Grid& grid, WallPace pace) {
  Tick ticks = pace.ticks_before_first_move;
  for (Rect bounds = grid.rect(); shrink(bounds, grid) != bounds; bounds = shrink(bounds, grid)) {
    ticks += pace.ticks_between_moves;
  }
  return ticks;
}

void ClosingWalls::start(Tick now) { next_move_ = now + pace_.ticks_before_first_move; }

void ClosingWalls::advance(Playfield& field) {
  Board& board = field.board();
  if (field.tick() >= next_move_) {
    board.set_bounds(shrink(board.bounds(), board.grid()));
    next_move_ += pace_.ticks_between_moves;
  }
  const bool warned = field.next_bounds() && field.next_bounds()->tick == next_move_;
  if (!warned && field.has_only_house_bots()) {
    next_move_ = std::min(next_move_, field.tick() + hurried_ticks_between_moves);
  }
  const NextBounds warning{shrink(board.bounds(), board.grid()), next_move_};
  field.set_next_bounds(next_move_ - field.tick() <= ticks_of_warning ? std::optional(warning) : std::nullopt);
}

}  // namespace snake

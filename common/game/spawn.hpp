#pragma once

#include <optional>
#include <vector>

#include "common/game/board.hpp"
#include "common/game/random.hpp"

namespace snake {

/// A safe spot has this many open cells ahead,
inline constexpr int spawn_runway = 8;
/// and no rival head within this many cells in both x and y.
inline constexpr int spawn_clearance = 6;

/// Where a new snake lies: straight behind its head.
struct Spot {
  Cell head;
  Direction dir = Direction::right;
};

/// A safe spot for a snake of `length`; failing that, the safest found; nothing if such a snake fits nowhere.
/// The cost does not grow with the board: one over 128×128 is searched in a random window of that size.
std::optional<Spot> find_spot(const Board& board, Random& random, int length);

/// Spots for `count` snakes that start together: spread over the board, each facing the middle along a row of its own.
/// On a board too small for that, some will not fit.
std::vector<Spot> fair_spots(const Grid& grid, int count, int length);

/// Whether a snake of `length` would lie wholly on free cells in play.
bool fits(const Board& board, Spot spot, int length);

Snake snake_on(const Grid& grid, Spot spot, PlayerId id, int length);

}  // namespace snake

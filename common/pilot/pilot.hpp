#pragma once

#include "common/game/board.hpp"
#include "common/game/random.hpp"

namespace snake {

/// How a computer steers.
struct Style {
  /// It looks no further than this from its head, in x and y, so a choice costs the same on any board.
  int sight = 12;
  bool seeks_food = true;
  /// One choice in this many overlooks rivals, which is what lets a person beat it. 0 is never.
  int lapse_one_in = 0;
};

inline constexpr Style house_style{.sight = 12, .seeks_food = true, .lapse_one_in = 25};

/// The heading for the snake's next step. `safe` is the part of the board to stay in, or make for: the bounds, or
/// the next ones while the walls are about to close.
Direction steer(const Board& board, const Snake& snake, Rect safe, const Style& style, Random& random);

}  // namespace snake

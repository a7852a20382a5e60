#pragma once

#include "common/game/board.hpp"
#include "common/game/bot_level.hpp"
#include "common/game/random.hpp"

namespace snake {

/// How a computer steers.
struct Style {
  /// It looks no further than this from its head, in x and y, so a choice costs the same on any board. From 1 to 31.
  int sight = 12;
  /// A pocket of this many cells is taken for open ground, so a longer snake can be trapped in one.
  int foresight = 100;
  bool seeks_food = true;
  /// One choice in this many overlooks rivals and goes straight on, which lets a person beat it. 0 is never.
  int lapse_one_in = 0;
  /// Without this it keeps to the bounds as they are, and the closing walls may catch it.
  bool heeds_warning = true;
  /// Shut in against a blocking wall, it stops waiting at one choice in this many, and dies. 0 is never.
  int gives_up_one_in = 0;
  /// It plays to win ground from its rivals, which sets aside `sight`, `foresight` and `seeks_food`.
  bool fights = false;
};

Style house_style(BotLevel level);
/// Keeps an absent player's snake alive without playing for them.
inline constexpr Style autopilot_style{.seeks_food = false};

/// The heading for the snake's next step. `safe` is the part of the board to stay in, or make for: the bounds, or
/// the next ones while the walls are about to close.
Direction steer(const Board& board, const Snake& snake, Rect safe, const Style& style, Random& random);

}  // namespace snake

#pragma once

#include "server/match/playfield.hpp"

namespace snake {

/// These are counted in ticks, so that a round takes the same number of moves at any speed.
struct WallPace {
  Tick ticks_before_first_move = 150;
  Tick ticks_between_moves = 50;
};

/// Moves the walls inward during a round, and warns the players before each move.
class ClosingWalls {
 public:
  explicit ClosingWalls(WallPace pace) : pace_(pace) {}

  /// How many ticks pass before the walls leave no snake enough space to live.
  static Tick ticks_to_close(const Grid& grid, WallPace pace);

  void start(Tick now);
  /// Call this before each tick's steps.
  void advance(Playfield& field);

 private:
  WallPace pace_;
  Tick next_move_ = 0;
};

}  // namespace snake

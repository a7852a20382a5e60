#pragma once

#include <array>
#include <optional>

#include "common/game/board.hpp"
#include "common/pilot/patch.hpp"

namespace snake {

/// How a snake would fare if all raced for the ground in sight. No count of steps passes the horizon.
struct Prospect {
  int steps_lived = 0;  ///< Along the longest of its paths that no rival can cut.
  int steps_to_safety = 0;
  int steps_to_food = 0;  ///< To the nearest safe food that it reaches first.
  int ground_won = 0;     ///< The safe cells that it reaches first, less those that rivals do.
};

/// What a snake sees around its head, and which cells the tails will leave in each of the next steps.
/// The board must not change while it is in use.
class Survey {
 public:
  static constexpr int sight = (Patch::side / 2) - 1;
  static constexpr int horizon = 24;

  Survey(const Board& board, const Snake& snake, Rect safe);

  /// A head that enters the cell in the next step hits no wall or body. Takes any cell.
  bool can_enter(Cell cell) const;

  /// The moving rival whose head is nearest, or null if none is in sight.
  const Snake* foe() const { return foe_; }

  /// A rival at least as long, other than the foe, may enter the cell in the next step.
  bool is_threatened(Cell cell) const { return stronger_.has(*place_of(cell)); }

  /// After the snake steps to `cell`, the foe to `reply` or else every way it can, and other rivals every way they can.
  Prospect race(Cell cell, std::optional<Cell> reply) const;

 private:
  /// A cell's place in the patches, if it is in sight.
  std::optional<Cell> place_of(Cell cell) const;
  void note(const Snake& owner, Cell cell);
  void note_head(const Snake& rival);
  void note_tail(const Snake& owner);
  void add_steps(Patch& patch, const Snake& rival) const;

  const Board* board_;
  const Snake* snake_;
  const Snake* foe_ = nullptr;
  Rect window_;  // Under `wrap` it may run over the board's edges.
  Cell lap_;
  Patch safe_;
  Patch food_;
  // Where the rivals other than the foe may be after one step.
  Patch stronger_;
  Patch weaker_;
  std::array<Patch, horizon> opening_;  // The cells that can first be entered in each step.
};

}  // namespace snake

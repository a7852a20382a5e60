#pragma once

#include <array>
#include <optional>

#include "common/ai/bitboard.hpp"
#include "common/game/board.hpp"

namespace snake {

/// How well a snake would do if all snakes raced for the cells in sight. Each count of steps stops at the horizon.
struct RaceOutcome {
  int steps_lived = 0;  ///< The length of its longest path that no rival can cut off.
  int steps_to_safety = 0;
  int steps_to_food = 0;  ///< The distance to the nearest safe food that it reaches first.
  int territory_won = 0;  ///< The safe cells that it or a teammate reaches first, less those that rivals do.
};

/// What a snake sees around its head, and which cells the tails will leave in each of the next steps.
/// The board must not change while it is in use.
class TerritoryMap {
 public:
  static constexpr int sight = (Bitboard::side / 2) - 1;
  static constexpr int horizon = 24;

  TerritoryMap(const Board& board, const Snake& snake, Rect safe);

  /// Whether a head can enter the cell in the next step without hitting a wall or a body. The cell may be anywhere.
  bool can_enter(Cell cell) const;

  /// The moving rival whose head is nearest, or null if none is in sight.
  const Snake* nearest_rival() const { return nearest_rival_; }

  /// Whether a teammate, or a rival of at least the snake's length other than the nearest, may enter the cell in the
  /// next step.
  bool is_threatened(Cell cell) const { return stronger_.has(*to_window(cell)) || teammates_.has(*to_window(cell)); }

  /// Runs the race that follows the snake's step to `cell`. The nearest rival steps to `reply`. Without a reply it
  /// spreads in every direction, as the other rivals do.
  RaceOutcome race(Cell cell, std::optional<Cell> reply) const;

 private:
  /// Converts a cell of the board to a cell of the bitboards, if it is in sight.
  std::optional<Cell> to_window(Cell cell) const;
  void read_window(Rect safe);
  /// `position` is the same cell, counted from the window's corner.
  void add_taken_cell(Cell cell, Cell position);
  void add_snake_cell(const Snake& owner, Cell cell);
  void add_rival_head(const Snake& rival);
  void add_tail(const Snake& owner);
  void add_steps(Bitboard& cells, const Snake& rival) const;

  const Board* board_;
  const Snake* snake_;
  const Snake* nearest_rival_ = nullptr;
  Rect window_;  // Under `wrap` it may run over the board's edges.
  Cell wrap_period_;
  Bitboard safe_;
  Bitboard food_;
  // Where the rivals other than the nearest may be after one step.
  Bitboard stronger_;
  Bitboard weaker_;
  Bitboard teammates_;                           // Where the teammates may be after one step.
  std::array<Bitboard, horizon> opens_at_step_;  // The cells that can first be entered in each step.
};

}  // namespace snake

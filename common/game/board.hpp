#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "common/game/geometry.hpp"
#include "common/game/sealed_areas.hpp"
#include "common/game/snake.hpp"
#include "common/util/prefetch.hpp"
#include "common/util/small_map.hpp"

namespace snake {

/// The snakes, the food and the obstacles, with an array that says in constant time what lies on a cell.
/// Between steps no two things share a cell. Every cell passed in must be on the board.
class Board {
 public:
  explicit Board(Grid grid);

  const Grid& grid() const { return grid_; }

  /// The part of the board in play; its edge is the wall.
  Rect bounds() const { return bounds_; }
  /// Removes the food outside. Only a board with solid walls may have bounds smaller than itself.
  void set_bounds(Rect bounds);

  std::span<const Rect> obstacles() const { return obstacles_; }
  /// Replaces all the obstacles. They must lie on the board, and under no snake.
  void set_obstacles(std::vector<Rect> obstacles);
  /// How many times the obstacles have been set.
  int layout() const { return layout_; }
  /// Whether the cell is out of play or under an obstacle. The cell may be off the board.
  bool is_wall(Cell cell) const { return !bounds_.contains(cell) || (layout_ > 0 && at(cell) == obstacle); }

  bool is_free(Cell cell) const { return at(cell) == nothing; }
  bool has_food(Cell cell) const { return at(cell) == food; }
  std::optional<PlayerId> snake_at(Cell cell) const { return at(cell) >= 0 ? std::optional(at(cell)) : std::nullopt; }
  /// Whether the cell is in play, and under no snake or obstacle. The cell may be off the board.
  bool is_open(Cell cell) const { return bounds_.contains(cell) && at(cell) < obstacle; }

  /// Removes the food that no snake can reach between the walls and the obstacles, and lets no more appear there.
  void seal_unreachable_areas();
  void unseal() { sealed_ = {}; }
  bool has_space_for_food(Cell cell) const { return is_free(cell) && !sealed_.contains(cell); }

  int food_count() const { return food_count_; }
  void add_food(Cell cell);
  void remove_food(Cell cell);
  /// The cells whose food came or went since the last call, perhaps with repeats.
  std::vector<Cell> take_food_changes() { return std::exchange(food_changes_, {}); }

  /// A pickup's cell has food, and the pickup goes when that food does.
  std::span<const Pickup> pickups() const { return pickups_; }
  const Pickup* pickup_at(Cell cell) const;
  /// Does nothing unless its cell has space for food.
  void add_pickup(Pickup pickup);
  /// Until this is true, a match gives no snake a power.
  bool has_had_pickups() const { return has_had_pickups_; }

  /// The snakes are in no fixed order. Adding or removing a snake invalidates references to the others.
  std::span<Snake> snakes() { return snakes_; }
  std::span<const Snake> snakes() const { return snakes_; }
  Snake* find(PlayerId id);
  const Snake* find(PlayerId id) const;

  /// Its id must be new to the board, and its cells open. Any food on them is removed.
  Snake& add_snake(Snake snake);
  Snake remove_snake(PlayerId id);
  /// Takes one from the length of a snake that is longer than one.
  void shorten(Snake& snake);

  // These are the two halves of a move. A new head claims its cell only once it is known to have survived.
  void drop_tail(Snake& snake) {
    at(snake.body.tail()) = nothing;
    snake.body.pop_tail();
  }
  void claim_head(const Snake& snake) { at(snake.head()) = snake.id; }

  /// Starts loading into the cache what the next step will read for this snake.
  void prefetch(const Snake& snake) const {
    prefetch_line(&cells_[index(snake.head())]);
    prefetch_line(&cells_[index(snake.body.tail())]);
  }

 private:
  // A cell holds a snake's id, or one of these.
  static constexpr PlayerId obstacle = -1;
  static constexpr PlayerId nothing = -2;
  static constexpr PlayerId food = -3;

  std::size_t index(Cell cell) const { return (static_cast<std::size_t>(cell.y) * grid_.width) + cell.x; }
  PlayerId at(Cell cell) const { return cells_[index(cell)]; }
  PlayerId& at(Cell cell) { return cells_[index(cell)]; }
  void fill_obstacles(PlayerId content);
  void remove_food_in(Rect area);

  Grid grid_;
  Rect bounds_;
  std::vector<PlayerId> cells_;
  std::vector<Snake> snakes_;
  SmallMap<PlayerId, std::uint32_t> slots_;
  int food_count_ = 0;
  std::vector<Cell> food_changes_;
  std::vector<Rect> obstacles_;
  int layout_ = 0;
  std::vector<Pickup> pickups_;
  bool has_had_pickups_ = false;
  SealedAreas sealed_;
};

}  // namespace snake

#pragma once

#include <set>
#include <vector>

#include "bots/battlesnake/room_view.hpp"

namespace snake::bots {

/// The board as Battlesnake's engine would hold it, but still in this game's coordinates. That engine has no walls
/// inside the board, no pickups and no snake shorter than three, so this stands in for them with what it does have.
class Position {
 public:
  explicit Position(const RoomView& view);

  /// The cells that kill. They hold no food, because in Battlesnake food makes a hazard harmless.
  const std::set<Cell>& hazards() const { return hazards_; }
  const std::vector<Cell>& food() const { return food_; }
  /// The snake's cells, head first, with the tail repeated for each cell that it has still to gain.
  std::vector<Cell> body_of(const Snake& snake, bool has_moved) const;

 private:
  bool is_open(Cell cell) const;
  void add_closing_walls(const RoomView& view);
  int deepest_safe_cell(const RoomView& view) const;

  Grid grid_;
  std::set<Cell> bodies_;
  std::set<Cell> hazards_;
  std::vector<Cell> food_;
};

}  // namespace snake::bots

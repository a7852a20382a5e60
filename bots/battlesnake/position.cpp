#include "bots/battlesnake/position.hpp"

#include <algorithm>
#include <iterator>

namespace snake::bots {
namespace {

/// A Battlesnake starts with this length, and never shrinks.
constexpr int min_battlesnake_length = 3;

/// How many steps lead from the cell into the rectangle.
int steps_into(Rect rect, Cell cell) {
  const auto outside = [](int at, int start, int size) { return std::max({0, start - at, at - (start + size - 1)}); };
  return outside(cell.x, rect.x, rect.width) + outside(cell.y, rect.y, rect.height);
}

}  // namespace

Position::Position(const RoomView& view) : grid_(view.mirror.grid()) {
  const Mirror& mirror = view.mirror;
  for (const Snake& snake : mirror.snakes())
    std::ranges::copy(snake.body.cells(), std::inserter(bodies_, bodies_.end()));

  for (int y = 0; y < grid_.height; ++y) {
    for (int x = 0; x < grid_.width; ++x) {
      const auto covers = [&](Rect obstacle) { return obstacle.contains({x, y}); };
      if (!mirror.bounds().contains({x, y}) || std::ranges::any_of(mirror.obstacles(), covers)) hazards_.insert({x, y});
    }
  }
  // A dash makes two steps of each move, and a Battlesnake can steer only the first.
  for (const Pickup& pickup : mirror.pickups()) {
    if (pickup.power == Power::dash) hazards_.insert(pickup.at);
  }
  if (view.warning) add_closing_walls(view);

  std::ranges::copy_if(mirror.food(), std::back_inserter(food_), [&](Cell cell) { return is_open(cell); });
}

std::vector<Cell> Position::body_of(const Snake& snake, bool has_moved) const {
  std::vector<Cell> body;
  std::ranges::copy(snake.body.cells(), std::back_inserter(body));
  // Only a Battlesnake that has yet to move has no neck. A lone head is lent the cell that it came from.
  const Cell behind = grid_.next(snake.head(), opposite(snake.dir));
  if (body.size() == 1 && has_moved && is_open(behind) && std::ranges::count(food_, behind) == 0)
    body.push_back(behind);

  const Cell tail = body.back();
  body.resize(std::clamp(snake.length(), min_battlesnake_length, grid_.rect().area() + snake.body.size()), tail);
  return body;
}

bool Position::is_open(Cell cell) const {
  return grid_.rect().contains(cell) && !bodies_.contains(cell) && !hazards_.contains(cell);
}

/// A Battlesnake cannot be told that a cell will kill later, so the cells count as lethal from the warning on.
void Position::add_closing_walls(const RoomView& view) {
  const int deepest = deepest_safe_cell(view);
  for (int y = 0; y < grid_.height; ++y) {
    for (int x = 0; x < grid_.width; ++x) {
      if (steps_into(view.warning->bounds, {x, y}) > deepest) hazards_.insert({x, y});
    }
  }
}

/// A snake that the warning finds outside the next bounds needs a way back. So the cells that are nearer to those
/// bounds stay safe, and if it can step on none of them, so do those that are as near as its head.
int Position::deepest_safe_cell(const RoomView& view) const {
  const Snake* own = view.mirror.own_snake();
  const Rect next = view.warning->bounds;
  const int depth = own != nullptr ? steps_into(next, own->head()) : 0;
  if (depth == 0) return 0;
  const bool can_step_in = std::ranges::any_of(all_directions, [&](Direction dir) {
    return is_open(own->head() + dir) && steps_into(next, own->head() + dir) < depth;
  });
  const Tick later_moves = std::max<Tick>(0, view.warning->tick - view.mirror.tick() - 1);
  return static_cast<int>(std::min<Tick>(can_step_in ? depth - 1 : depth, later_moves));
}

}  // namespace snake::bots

#include "common/game/board.hpp"

namespace snake {

Board::Board(Grid grid) : grid_(grid), bounds_(grid.rect()), cells_(grid.rect().area(), nothing) {}

void Board::set_bounds(Rect bounds) {
  const Rect old = std::exchange(bounds_, bounds);
  for (int y = old.y; y < old.y + old.height; ++y) {
    for (int x = old.x; x < old.x + old.width; ++x) {
      if (!bounds.contains({x, y})) remove_food({x, y});
    }
  }
}

void Board::set_obstacles(std::vector<Rect> obstacles) {
  ++layout_;
  obstacles_ = std::move(obstacles);
  unblock();
}

void Board::unblock() {
  if (layout_ == 0) return;
  std::ranges::replace(cells_, obstacle, nothing);
  for (const Rect rect : obstacles_) {
    for (int y = rect.y; y < rect.y + rect.height; ++y) {
      for (int x = rect.x; x < rect.x + rect.width; ++x) block({x, y});
    }
  }
}

void Board::block(Cell cell) {
  remove_food(cell);
  at(cell) = obstacle;
}

const Pickup* Board::pickup_at(Cell cell) const {
  const auto pickup = std::ranges::find(pickups_, cell, &Pickup::at);
  return pickup == pickups_.end() ? nullptr : &*pickup;
}

void Board::add_pickup(Pickup pickup) {
  if (!is_free(pickup.at)) return;
  add_food(pickup.at);
  pickups_.push_back(pickup);
  has_had_pickups_ = true;
}

void Board::add_food(Cell cell) {
  if (!is_free(cell)) return;
  at(cell) = food;
  ++food_count_;
  food_changes_.push_back(cell);
}

void Board::remove_food(Cell cell) {
  if (!has_food(cell)) return;
  at(cell) = nothing;
  --food_count_;
  std::erase_if(pickups_, [&](const Pickup& pickup) { return pickup.at == cell; });
  food_changes_.push_back(cell);
}

Snake* Board::find(PlayerId id) {
  const auto slot = slots_.find(id);
  return slot == slots_.end() ? nullptr : &snakes_[slot->second];
}

const Snake* Board::find(PlayerId id) const {
  const auto slot = slots_.find(id);
  return slot == slots_.end() ? nullptr : &snakes_[slot->second];
}

Snake& Board::add_snake(Snake snake) {
  for (const Cell cell : snake.body.cells()) at(cell) = snake.id;
  slots_[snake.id] = static_cast<std::uint32_t>(snakes_.size());
  return snakes_.emplace_back(std::move(snake));
}

Snake Board::remove_snake(PlayerId id) {
  const std::uint32_t slot = slots_.at(id);
  slots_[snakes_.back().id] = slot;
  slots_.erase(id);
  std::swap(snakes_[slot], snakes_.back());
  Snake snake = std::move(snakes_.back());
  snakes_.pop_back();
  for (const Cell cell : snake.body.cells()) {
    if (at(cell) == id) at(cell) = nothing;  // A crashed head lies on a cell that is not its own.
  }
  return snake;
}

void Board::shorten(Snake& snake) {
  snake.remember_length();
  if (snake.grow > 0) {
    --snake.grow;
  } else {
    drop_tail(snake);
  }
}

}  // namespace snake

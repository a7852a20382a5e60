#include "common/game/board.hpp"

#include <algorithm>

namespace snake {

Board::Board(Grid grid) : grid_(grid), bounds_(grid.rect()), cells_(grid.rect().area(), nothing) {}

void Board::set_bounds(Rect bounds) {
  const Rect old = std::exchange(bounds_, bounds);
  const int right = old.x + old.width;
  for (int y = old.y; y < old.y + old.height; ++y) {
    // Only the ends of a row that stays in play are visited, so a move of the walls costs what it takes away.
    const bool stays = bounds.contains({bounds.x, y});
    const int kept_from = stays ? std::clamp(bounds.x, old.x, right) : right;
    const int kept_to = stays ? std::clamp(bounds.x + bounds.width, old.x, right) : right;
    remove_food_in({old.x, y, kept_from - old.x, 1});
    remove_food_in({kept_to, y, right - kept_to, 1});
  }
}

void Board::set_obstacles(std::vector<Rect> obstacles) {
  ++layout_;
  fill_obstacles(nothing);
  obstacles_ = std::move(obstacles);
  for (const Rect rect : obstacles_) remove_food_in(rect);
  fill_obstacles(obstacle);
}

void Board::fill_obstacles(PlayerId content) {
  for (const Rect rect : obstacles_) {
    for (int y = rect.y; y < rect.y + rect.height; ++y) std::fill_n(&at({rect.x, y}), rect.width, content);
  }
}

void Board::seal_unreachable_areas() {
  const SealedAreas before = std::exchange(sealed_, SealedAreas(*this));
  for (const Rect area : sealed_.areas()) {
    if (!before.contains({area.x, area.y})) remove_food_in(area);
  }
}

void Board::remove_food_in(Rect area) {
  for (int y = area.y; y < area.y + area.height; ++y) {
    for (int x = area.x; x < area.x + area.width; ++x) remove_food({x, y});
  }
}

const Pickup* Board::pickup_at(Cell cell) const {
  const auto pickup = std::ranges::find(pickups_, cell, &Pickup::at);
  return pickup == pickups_.end() ? nullptr : &*pickup;
}

void Board::add_pickup(Pickup pickup) {
  if (!has_space_for_food(pickup.at)) return;
  add_food(pickup.at);
  pickups_.push_back(pickup);
  has_had_pickups_ = true;
}

void Board::add_food(Cell cell) {
  if (!has_space_for_food(cell)) return;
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
  const std::uint32_t* slot = slots_.find(id);
  return slot == nullptr ? nullptr : &snakes_[*slot];
}

const Snake* Board::find(PlayerId id) const {
  const std::uint32_t* slot = slots_.find(id);
  return slot == nullptr ? nullptr : &snakes_[*slot];
}

Snake& Board::add_snake(Snake snake) {
  for (const Cell cell : snake.body.cells()) {
    remove_food(cell);
    at(cell) = snake.id;
  }
  slots_.set(snake.id, static_cast<std::uint32_t>(snakes_.size()));
  return snakes_.emplace_back(std::move(snake));
}

Snake Board::remove_snake(PlayerId id) {
  const std::uint32_t slot = slots_.at(id);
  slots_.set(snakes_.back().id, slot);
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

#include "server/match/food_spawner.hpp"

#include "common/game/food.hpp"
#include "server/match/mode.hpp"
#include "server/match/pickup_spawner.hpp"

namespace snake {
namespace {

constexpr std::chrono::seconds remains_lifetime{30};

}  // namespace

void FoodSpawner::drop_remains(const Snake& dead, Tick now) {
  if (!settings_->mode->remains) return;
  for (const Cell cell : leave_remains(*board_, dead, max_amount())) remains_.push_back({cell, expiry(now)});
}

void FoodSpawner::treat_as_remains(std::span<const Cell> cells, Tick now) {
  for (const Cell cell : cells) {
    if (!board_->has_food(cell) || board_->pickup_at(cell) != nullptr) continue;
    if (board_->food_count() > max_amount()) {
      board_->remove_food(cell);
    } else {
      remains_.push_back({cell, expiry(now)});
    }
  }
}

Tick FoodSpawner::expiry(Tick now) const { return now + (remains_lifetime / settings_->game_tick()); }

/// An area is cut off when the walls move, or when the last snake in it dies.
void FoodSpawner::follow_closing_walls() {
  if (board_->obstacles().empty() || board_->bounds() == board_->grid().rect() || board_->snakes().empty()) return;
  const std::pair now(board_->bounds(), board_->snakes().size());
  if (std::exchange(sealed_for_, now) != now) board_->seal_unreachable_areas();
}

void FoodSpawner::replenish(Random& random, Tick now) {
  follow_closing_walls();
  for (; !remains_.empty() && remains_.front().expires_at <= now; remains_.pop_front()) {
    if (board_->pickup_at(remains_.front().cell) == nullptr) board_->remove_food(remains_.front().cell);
  }
  if (settings_->powerups) maybe_add_pickup(*board_, random, settings_->game_tick());
  top_up_food(*board_, random, usual_amount() + static_cast<int>(board_->pickups().size()));
}

void FoodSpawner::clear() {
  remains_.clear();
  board_->unseal();
  sealed_for_ = {};
  const Rect bounds = board_->bounds();
  board_->set_bounds({});  // The board removes the food that lies outside its bounds.
  board_->set_bounds(bounds);
}

int FoodSpawner::usual_amount() const {
  const int cells_per_food = settings_->mode->cells_per_food;
  return cells_per_food == 0 ? 1 : std::max(1, board_->bounds().area() / cells_per_food);
}

}  // namespace snake

#include "common/game/powerups.hpp"

namespace snake {

void take_pickup(Snake& snake, const Pickup& pickup) {
  snake.effects[pickup.power] = pickup.ticks;
  if (pickup.power == Power::feast) snake.grow += feast_lengths - 1;
}

void attract_food(Board& board, std::span<Snake* const> magnets) {
  std::vector<Cell> meals;
  for (Snake* snake : magnets) {
    for (int dy = -magnet_reach; dy <= magnet_reach; ++dy) {
      for (int dx = -magnet_reach; dx <= magnet_reach; ++dx) {
        const Cell cell = board.grid().wrapped({snake->head().x + dx, snake->head().y + dy});
        if (!board.bounds().contains(cell) || !board.has_food(cell) || board.pickup_at(cell) != nullptr) continue;
        ++snake->grow;
        meals.push_back(cell);
      }
    }
  }
  for (const Cell meal : meals) board.remove_food(meal);
}

bool can_cut(const Snake& snake, const Snake& struck, Cell cell) {
  return snake.effects.has(Power::scissors) && cell != struck.head() && !are_teammates(snake.team, struck.team);
}

std::vector<Cell> apply_cuts(Board& board, std::span<const Cut> cuts) {
  std::vector<Cell> severed;
  for (const Cut& cut : cuts) {
    board.find(cut.by)->effects[Power::scissors] = 0;
    Snake* victim = board.find(cut.victim);
    if (victim == nullptr) continue;
    victim->remember_length();
    victim->grow = 0;
    // A cut nearer to the head may have taken this cell already.
    while (board.snake_at(cut.at) == cut.victim) {
      severed.push_back(victim->body.tail());
      board.drop_tail(*victim);
    }
  }
  return severed;
}

void run_down_effects(Board& board) {
  for (Snake& snake : board.snakes()) {
    for (const Power power : all_powers) {
      if (snake.effects.has(power)) --snake.effects[power];
    }
  }
}

}  // namespace snake

#include "common/pilot/tactics.hpp"

#include <algorithm>
#include <limits>

#include "common/pilot/lookout.hpp"
#include "common/pilot/survey.hpp"

namespace snake {
namespace {

// What things are worth, in cells of ground.
constexpr int lost_meeting = 20'000;
constexpr int step_lived = 100;
constexpr int step_from_safety = 200;
constexpr int step_from_centre = 15;
constexpr int step_from_food = 20;
constexpr int sated_step_from_food = 4;

/// A snake this much longer than its foe wants ground more than food.
constexpr int ample_lead = 4;
/// A foe's replies are tried one by one when its head is within this many steps.
constexpr int close_quarters = 6;

int worth(const Survey& survey, const Snake& snake, const Prospect& prospect) {
  const bool sated = survey.foe() != nullptr && snake.length() >= survey.foe()->length() + ample_lead;
  return prospect.ground_won + (prospect.steps_lived * step_lived) - (prospect.steps_to_safety * step_from_safety) -
         (prospect.steps_to_food * (sated ? sated_step_from_food : step_from_food));
}

/// Once the walls have begun to close, the ground in the middle is what lasts.
int cost_of_walls(const Grid& grid, Rect safe, Cell cell) {
  if (safe == grid.rect()) return 0;
  return (steps_between(grid, cell, safe.centre()) + steps_to(safe, cell)) * step_from_centre;
}

/// What a step to `cell` is worth after the foe's best reply. Gives up once it is known to be no more than `floor`.
int worth_at_worst(const Board& board, const Survey& survey, const Snake& snake, Cell cell, int floor) {
  const Snake* foe = survey.foe();
  std::optional<int> worst;
  if (foe != nullptr && steps_between(board.grid(), foe->head(), snake.head()) <= close_quarters) {
    for (const Direction dir : all_directions) {
      const Cell reply = board.grid().next(foe->head(), dir);
      if (!survey.can_enter(reply) || (reply == cell && foe->length() < snake.length())) continue;
      const int value = worth(survey, snake, survey.race(cell, reply)) - (reply == cell ? lost_meeting : 0);
      worst = std::min(value, worst.value_or(value));
      if (*worst <= floor) break;
    }
  }
  return worst ? *worst : worth(survey, snake, survey.race(cell, std::nullopt));
}

}  // namespace

std::optional<Direction> best_attack(const Board& board, const Snake& snake, Rect safe,
                                     std::span<const Direction> ways) {
  const Survey survey(board, snake, safe);
  std::optional<Direction> best;
  int most = std::numeric_limits<int>::min() / 2;
  for (const Direction way : ways) {
    const Cell cell = board.grid().next(snake.head(), way);
    if (points_at_neck(board.grid(), snake, way) || !survey.can_enter(cell)) continue;
    const int cost = cost_of_walls(board.grid(), safe, cell) + (survey.is_threatened(cell) ? lost_meeting : 0);
    const int value = worth_at_worst(board, survey, snake, cell, most + cost) - cost;
    if (value > most) {
      most = value;
      best = way;
    }
  }
  return best;
}

}  // namespace snake

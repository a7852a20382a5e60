#include "common/ai/steering.hpp"

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <span>
#include <utility>

#include "common/ai/local_search.hpp"
#include "common/ai/tactics.hpp"

namespace snake {
namespace {

/// A snake wants this many free cells beyond its own length, because it may find food there and grow.
constexpr int spare_space = 8;
/// With no food in sight, a snake keeps this far from the walls.
constexpr int wall_margin = 3;
/// With no food in sight, a snake also turns at random on one move in this many.
constexpr int wander_one_in = 10;
/// A snake that fights breaks off for a pickup within this many steps.
constexpr int fighter_pickup_range = 4;

/// What is in the way, from best to worst.
enum class Blockage : std::uint8_t { none, blocking_wall, rival_tail, fatal };
/// Who else may enter a cell, from best to worst. A snake avoids even a head-on collision that it would win, because
/// the shorter rival is usually a person who has just joined.
/// A collision with a teammate is always a loss.
enum class HeadOn : std::uint8_t { none, would_win, would_lose };

/// The dangers of one direction, with the most serious field first. A smaller risk is better.
struct Risk {
  Blockage blockage = Blockage::none;
  int space_lacking = 0;
  HeadOn head_on = HeadOn::none;
  int steps_to_safety = 0;

  friend auto operator<=>(const Risk&, const Risk&) = default;
};

/// Returns the snake on a cell, or null. The cell may be off the board.
const Snake* occupant(const Board& board, Cell cell) {
  const auto id = board.grid().rect().contains(cell) ? board.snake_at(cell) : std::nullopt;
  return id ? board.find(*id) : nullptr;
}

Blockage blockage_at(const Board& board, const Snake& snake, Cell cell) {
  if (board.is_open(cell)) return Blockage::none;
  if (board.is_wall(cell)) return board.grid().walls == Walls::block ? Blockage::blocking_wall : Blockage::fatal;
  const Snake& owner = *occupant(board, cell);
  if (cell != owner.body.tail() || owner.grow > 0 || owner.still) return Blockage::fatal;
  // A rival's tail should move on, but a client's mirror cannot tell whether the rival is about to grow.
  return owner.id == snake.id ? Blockage::none : Blockage::rival_tail;
}

HeadOn head_on_at(const Board& board, const Snake& snake, Cell cell) {
  HeadOn worst = HeadOn::none;
  for (const Direction dir : all_directions) {
    const Cell beside = board.grid().next(cell, dir);
    if (beside == snake.head()) continue;
    const Snake* rival = occupant(board, beside);
    if (rival == nullptr || rival->head() != beside || rival->still) continue;
    const bool would_win = rival->length() < snake.length() && !are_teammates(rival->team, snake.team);
    worst = std::max(worst, would_win ? HeadOn::would_win : HeadOn::would_lose);
  }
  return worst;
}

Risk risk_of(const Board& board, const Snake& snake, Direction dir, Rect safe, const BotStyle& style) {
  const Cell cell = board.grid().next(snake.head(), dir);
  const Blockage blockage = blockage_at(board, snake, cell);
  if (blockage != Blockage::none) return {.blockage = blockage};
  const int enough = std::min(snake.length() + spare_space, style.max_space_checked);
  return {.space_lacking = enough - LocalSearch(board, snake, style.sight).reachable_cells(dir, enough),
          .head_on = head_on_at(board, snake, cell),
          .steps_to_safety = steps_to(safe, cell)};
}

/// Returns true once in `one_in` calls. With 0 it returns false and draws no random number.
bool happens(int one_in, Random& random) { return one_in > 0 && random.one_in(one_in); }

bool is_near_teammate(const Board& board, const Snake& snake, Cell cell) {
  const auto has_teammate = [&](Cell each) {
    const Snake* other = occupant(board, each);
    return other != nullptr && other->id != snake.id && are_teammates(other->team, snake.team);
  };
  return has_teammate(cell) ||
         std::ranges::any_of(all_directions, [&](Direction dir) { return has_teammate(board.grid().next(cell, dir)); });
}

/// A mistake never leads into a wall or the snake's own body, which would look broken and give no rival a kill.
/// Nor does it lead into a teammate, or to a cell that a teammate's head may enter.
bool can_go_straight_by_mistake(const Board& board, const Snake& snake, Rect safe) {
  const Cell ahead = board.grid().next(snake.head(), snake.dir);
  if (snake.team != no_team && is_near_teammate(board, snake, ahead)) return false;
  return safe.contains(ahead) && !board.is_wall(ahead) && board.snake_at(ahead) != snake.id;
}

/// The four headings in the order that settles a tie: straight on, then the two sides by chance, then back.
std::array<Direction, 4> headings(Direction ahead, Random& random) {
  const bool upright = ahead == Direction::up || ahead == Direction::down;
  Direction side = upright ? Direction::left : Direction::up;
  if (random.one_in(2)) side = opposite(side);
  return {ahead, side, opposite(side), opposite(ahead)};
}

Direction way_to_goal(const Grid& grid, Cell head, std::span<const Direction> ways, Goal goal) {
  return *std::ranges::min_element(ways, {}, [&](Direction way) {
    const int steps = steps_between(grid, grid.next(head, way), goal.cell);
    return goal.away ? -steps : steps;
  });
}

bool is_pickup_near(const Board& board, Cell head) {
  return std::ranges::any_of(board.pickups(), [&](const Pickup& pickup) {
    return steps_between(board.grid(), head, pickup.at) <= fighter_pickup_range;
  });
}

Direction away_from_walls(const Grid& grid, Cell head, std::span<const Direction> ways, Rect safe) {
  if (grid.walls == Walls::wrap) return ways.front();
  const int margin = std::min(wall_margin, std::min(safe.width, safe.height) / 4);
  const Rect away_from_edge{safe.x + margin, safe.y + margin, safe.width - (2 * margin), safe.height - (2 * margin)};
  return *std::ranges::min_element(ways, {}, [&](Direction way) { return steps_to(away_from_edge, head + way); });
}

/// Chooses among two or more ways that are equally safe, by what the bot is after.
Direction best_of_safe_ways(const Board& board, const Snake& snake, std::span<Direction> ways, Rect safe,
                            const BotStyle& style, Random& random) {
  if (style.goal) return way_to_goal(board.grid(), snake.head(), ways, *style.goal);
  if (style.seeks_pickups) {
    if (const auto way = LocalSearch(board, snake, style.sight).way_to_pickup(ways, safe)) return *way;
  }
  if (style.seeks_food) {
    if (const auto way = LocalSearch(board, snake, style.sight).way_to_food(ways, safe)) return *way;
    if (random.one_in(wander_one_in)) std::swap(ways[0], ways[1]);
  }
  return away_from_walls(board.grid(), snake.head(), ways, safe);
}

}  // namespace

BotStyle house_style(BotLevel level) {
  constexpr BotStyle easy{
      .sight = 4, .max_space_checked = 1, .mistake_one_in = 4, .heeds_warning = false, .gives_up_one_in = 10};
  constexpr BotStyle normal{.mistake_one_in = 25};
  constexpr BotStyle hard{.gives_up_one_in = 30, .fights = true};
  return std::array{easy, normal, hard}.at(static_cast<std::size_t>(level));
}

Direction steer(const Board& board, const Snake& snake, Rect safe, const BotStyle& style, Random& random) {
  if (!style.heeds_warning) safe = board.bounds();
  if (happens(style.mistake_one_in, random) && can_go_straight_by_mistake(board, snake, safe)) return snake.dir;

  const auto order = headings(snake.dir, random);
  if (style.fights && !style.goal && !is_pickup_near(board, snake.head())) {
    if (const auto way = best_attack(board, snake, safe, order)) return *way;
  }

  const bool gives_up = happens(style.gives_up_one_in, random);
  std::array<Direction, 4> safest{};
  std::size_t count = 0;
  Risk least;
  for (const Direction dir : order) {
    if (points_at_neck(board.grid(), snake, dir)) continue;
    const Risk risk = risk_of(board, snake, dir, safe, style);
    if (gives_up && risk.blockage == Blockage::blocking_wall) continue;
    if (count == 0 || risk < least) {
      least = risk;
      count = 0;
    }
    if (risk == least) safest[count++] = dir;
  }
  const std::span ways(safest.data(), count);
  if (count == 1 || least.blockage != Blockage::none) return ways.front();

  return best_of_safe_ways(board, snake, ways, safe, style, random);
}

}  // namespace snake

#include "tests/simulator/room_checker.hpp"

#include <algorithm>
#include <set>

#include "common/game/random.hpp"
#include "server/match/mode.hpp"
#include "tests/simulator/violation.hpp"

namespace snake::simulator {
namespace {

std::uint64_t mix(std::uint64_t digest, int a, int b) {
  return Random(digest ^ (static_cast<std::uint64_t>(a) << 32U) ^ static_cast<std::uint64_t>(b)).next();
}

/// The digest is a sum, because neither snakes nor food come in a fixed order.
std::uint64_t digest_of(const Mirror& mirror) {
  const Rect bounds = mirror.bounds();
  std::uint64_t sum = mix(mix(1, bounds.x, bounds.y), bounds.width, bounds.height);
  for (const Cell cell : mirror.food()) sum += mix(0, cell.x, cell.y);
  for (const Snake& snake : mirror.snakes()) {
    std::uint64_t digest = mix(mix(2, snake.id, snake.length()), static_cast<int>(snake.dir), snake.still ? 1 : 0);
    for (int i = 0; i < snake.body.size(); ++i) digest = mix(digest, snake.body[i].x, snake.body[i].y);
    sum += digest;
  }
  return sum;
}

std::string kind_of(const Settings& settings) {
  return "ticks: " + std::string(settings.mode->name) + ", " + std::string(enum_name(settings.grid.walls));
}

}  // namespace

RoomChecker::RoomChecker(const RoomConfig& config, Statistics& statistics)
    : code(config.code),
      settings(config.settings),
      statistics_(&statistics),
      ticks_of_its_kind_(&statistics.events[kind_of(settings)]),
      claimed_in_(settings.grid.rect().area()) {}

void RoomChecker::reconfigure(const Settings& changed) {
  settings = changed;
  past_ = {};
  ticks_of_its_kind_ = &statistics_->events[kind_of(settings)];
  claimed_in_.assign(settings.grid.rect().area(), 0);
}

void RoomChecker::rewind(Tick to) {
  if (to < tick) mirrored_at = inspected_at = 0;
  if (to < tick) past_ = {};
  tick = to;
}

void RoomChecker::inspect(const Mirror& mirror) {
  if (std::exchange(inspected_at, mirror.tick()) != mirror.tick()) {
    seen_views_.clear();
    ++statistics_->ticks;
    ++*ticks_of_its_kind_;
  }
  const std::uint64_t digest = digest_of(mirror);
  for (const SeenView& earlier : seen_views_) {
    if (earlier.view != mirror.view()) continue;
    ++statistics_->comparisons;
    return expect(earlier.digest == digest, "clients with the same view see the same, on either feed");
  }
  seen_views_.push_back({mirror.view(), digest});
  ++checks_;
  for (const Rect obstacle : mirror.obstacles()) {
    for (int i = 0; i < obstacle.area(); ++i)
      expect(claim({obstacle.x + (i % obstacle.width), obstacle.y + (i / obstacle.width)}), "obstacles do not overlap");
  }
  check_snakes(mirror);
  check_lengths(mirror);
  check_food(mirror);
}

void RoomChecker::check_snakes(const Mirror& mirror) {
  expect(std::ssize(mirror.snakes()) <= settings.max_players + settings.bots, "no snake is without a seat");
  for (const Snake& snake : mirror.snakes()) {
    expect(snake.still || mirror.bounds().contains(snake.head()), "a moving head is within the walls");
    for (int i = 0; i < snake.body.size(); ++i) {
      expect(claim(snake.body[i]), "snakes do not overlap");
      expect(i == 0 || settings.grid.direction(snake.body[i - 1], snake.body[i]).has_value(), "a body has no gap");
    }
  }
}

/// Only a cut takes a snake below its starting length, so with power-ups this compares each tick with the one before.
void RoomChecker::check_lengths(const Mirror& mirror) {
  const bool is_whole = mirror.view() == settings.grid.rect();
  const bool cannot_be_cut = !settings.powerups || (past_.tick + 1 == mirror.tick() && !past_.had_scissors);
  PastTick now{.tick = mirror.tick()};
  for (const Snake& snake : mirror.snakes()) {
    const auto before = past_.lengths.find(snake.id);
    const int start = settings.mode->start_length;
    const int least = before == past_.lengths.end() ? start : std::min(start, before->second);
    expect(snake.length() >= (cannot_be_cut ? least : 1), "only scissors make a snake shorter than it started");
    now.lengths[snake.id] = snake.length();
    now.had_scissors = now.had_scissors || snake.effects.has(Power::scissors);
  }
  now.had_scissors = now.had_scissors || std::ranges::count(mirror.pickups(), Power::scissors, &Pickup::power) > 0;
  if (settings.powerups && is_whole) past_ = std::move(now);
}

void RoomChecker::check_food(const Mirror& mirror) {
  for (const Cell cell : mirror.food()) {
    expect(claim(cell), "food lies on a free cell");
    expect(mirror.bounds().contains(cell), "food lies within the walls");
  }
  const Mode& mode = *settings.mode;
  const int usual = mode.cells_per_food == 0 ? 1 : std::max(1, settings.grid.rect().area() / mode.cells_per_food);
  expect(std::ssize(mirror.food()) - std::ssize(mirror.pickups()) <= (mode.remains ? (3 * usual) + 100 : usual),
         "the food is bounded");
  for (const Pickup& pickup : mirror.pickups())
    expect(std::ranges::find(mirror.food(), pickup.at) != mirror.food().end(), "a pickup is among the food");

  if (mirror.view() != settings.grid.rect()) return;
  const Rect bounds = mirror.bounds();
  if (!mirror.obstacles().empty() && bounds != settings.grid.rect()) return check_reach_of_food(mirror);
  if (!mirror.food().empty()) return;
  for (int y = bounds.y; y < bounds.y + bounds.height; ++y) {
    for (int x = bounds.x; x < bounds.x + bounds.width; ++x) {
      expect(!claim({x, y}), "there is food while a cell is free");
    }
  }
}

/// Closing walls and obstacles together may seal off free cells.
void RoomChecker::check_reach_of_food(const Mirror& mirror) {
  if (mirror.snakes().empty()) return;
  ++statistics_->events["closing walls on a map"];
  std::set<Cell> reached;
  std::vector<Cell> waiting;
  for (const Snake& snake : mirror.snakes()) waiting.push_back(snake.head());
  while (!waiting.empty()) {
    const Cell cell = waiting.back();
    waiting.pop_back();
    if (!mirror.bounds().contains(cell) || reached.contains(cell)) continue;
    if (std::ranges::any_of(mirror.obstacles(), [&](Rect obstacle) { return obstacle.contains(cell); })) continue;
    reached.insert(cell);
    expect(!mirror.food().empty() || !claim(cell), "there is food while a snake can reach a free cell");
    for (const Direction dir : all_directions) waiting.push_back(cell + dir);
  }
  for (const Cell cell : mirror.food()) expect(reached.contains(cell), "a snake can reach each piece of food");
}

/// Marks the cell as taken in this check, and returns false if it already was.
bool RoomChecker::claim(Cell cell) {
  expect(settings.grid.rect().contains(cell), "every cell is on the board");
  return std::exchange(claimed_in_[(cell.y * settings.grid.width) + cell.x], checks_) != checks_;
}

}  // namespace snake::simulator

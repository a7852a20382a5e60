#include "server/match/rounds/lineup.hpp"

#include <algorithm>
#include <numeric>

#include "common/game/lanes.hpp"
#include "server/match/mode.hpp"

namespace snake {

namespace {

/// Takes a point at random, unless `order_for_round` has put them in order.
SpawnPoint take_next(std::vector<SpawnPoint>& points, Playfield& field) {
  if (!field.settings().contest)
    std::swap(points[field.random().below(static_cast<int>(points.size()))], points.back());
  const SpawnPoint point = points.back();
  points.pop_back();
  return point;
}

std::optional<SpawnPoint> usable_point(const Board& board, SpawnPoint fair, int length) {
  if (!board.obstacles().empty()) return clear_point_near(board, fair, length);
  return fits(board, fair, length) ? std::optional(fair) : std::nullopt;
}

std::vector<std::size_t> shuffled_numbers(int count, Random& random) {
  std::vector<std::size_t> numbers(static_cast<std::size_t>(count));
  std::iota(numbers.begin(), numbers.end(), 0);
  for (int last = count - 1; last > 0; --last) std::swap(numbers[last], numbers[random.below(last + 1)]);
  return numbers;
}

/// In a contest, orders the points as a row of a Latin square: in as many rounds as there are players, each player
/// starts once at each point. Each such run of rounds has a new square, so that nobody keeps their neighbours.
void order_for_round(std::vector<SpawnPoint>& points, Playfield& field) {
  if (!field.settings().contest) return;
  const int count = static_cast<int>(points.size());
  const int played = field.standings().round_number() - 1;
  Random random = field.random_for_rounds(played - (played % count));
  const std::vector<std::size_t> order_of_points = shuffled_numbers(count, random);
  std::vector<SpawnPoint> ordered;
  ordered.reserve(points.size());
  for (const std::size_t offset : shuffled_numbers(count, random))
    ordered.push_back(points[order_of_points[(offset + played) % points.size()]]);
  points = ordered;
}

}  // namespace

void Lineup::spawn_still(Playfield& field, PlayerId id, std::optional<SpawnPoint> point) {
  if (point) {
    field.spawn(id, *point).still = true;
  } else {
    unplaced_.insert(id);
  }
}

void Lineup::arrange(Playfield& field, const std::vector<PlayerId>& people) {
  field.clear_board();
  field.rotate_map();
  unplaced_.clear();
  people_ = people;
  const auto bots = static_cast<std::size_t>(std::max<std::ptrdiff_t>(0, field.settings().bots - std::ssize(people)));
  // People may have changed sides, so with teams all the bots are chosen again.
  const std::size_t kept = field.settings().teams > 0 ? 0 : bots;
  for (; bots_.size() > kept; bots_.pop_back()) field.remove_player(bots_.back());
  while (bots_.size() < bots) add_bot(field);

  const int length = field.settings().mode->start_length;
  std::vector<SpawnPoint> points =
      fair_spawn_points(field.board().grid(), static_cast<int>(people.size() + bots), length);
  order_for_round(points, field);
  for (const PlayerId id : players()) {
    const auto point = usable_point(field.board(), take_next(points, field), length);
    spawn_still(field, id, point ? point : field.find_spawn_point());
  }
  move_to_lanes_if_unsafe(field);
}

bool Lineup::update(Playfield& field, const std::vector<PlayerId>& people) {
  // Someone who has left and come back since the last tick has lost their snake, and so is a newcomer again.
  const auto has_lost_snake = [&](PlayerId id) { return field.board().find(id) == nullptr && !unplaced_.contains(id); };
  const bool anyone_left = std::erase_if(people_, has_lost_snake) > 0;
  if (!anyone_left && people == people_) return false;
  for (const PlayerId id : people) {
    if (std::ranges::binary_search(people_, id)) continue;
    const auto vacated = remove_bot(field, field.team_of(id));
    spawn_still(field, id, vacated ? vacated : field.find_spawn_point());
  }
  people_ = people;
  while (std::ssize(people) + std::ssize(bots_) < field.settings().bots) {
    add_bot(field);
    spawn_still(field, bots_.back(), field.find_spawn_point());
  }
  move_to_lanes_if_unsafe(field);
  return true;
}

void Lineup::move_to_lanes_if_unsafe(Playfield& field) {
  Board& board = field.board();
  if (board.obstacles().empty()) return;
  const std::vector<PlayerId> ids = players();
  if (board.snakes().size() == ids.size() && has_safe_run_for_all(board)) return;
  std::vector<SpawnPoint> points =
      spawn_points_in_lanes(board, static_cast<int>(ids.size()), field.settings().mode->start_length);
  if (points.size() < ids.size()) return;

  while (!board.snakes().empty()) board.remove_snake(board.snakes().back().id);
  unplaced_.clear();
  order_for_round(points, field);
  for (const PlayerId id : ids) spawn_still(field, id, take_next(points, field));
}

std::vector<PlayerId> Lineup::players() const {
  std::vector<PlayerId> all = people_;
  all.insert(all.end(), bots_.begin(), bots_.end());
  return all;
}

TeamSizes Lineup::team_sizes(const Playfield& field) const {
  TeamSizes sizes(field.settings().teams);
  if (field.settings().teams == 0) return sizes;
  for (const PlayerId id : players()) {
    if (field.players().contains(id)) sizes.add(field.team_of(id));
  }
  return sizes;
}

void Lineup::add_bot(Playfield& field) { bots_.push_back(field.add_house_bot(team_sizes(field).smallest())); }

std::optional<SpawnPoint> Lineup::remove_bot(Playfield& field, Team team) {
  if (bots_.empty()) return std::nullopt;
  TeamSizes sizes = team_sizes(field);
  sizes.add(team);
  const auto size_of_its_team = [&](PlayerId id) { return sizes.size_of(field.team_of(id)); };
  std::iter_swap(bots_.rbegin(), std::ranges::max_element(bots_.rbegin(), bots_.rend(), {}, size_of_its_team));

  std::optional<SpawnPoint> point;
  if (field.board().find(bots_.back()) != nullptr) {
    // The snake comes off the board first, so that it leaves no food behind.
    const Snake bot = field.board().remove_snake(bots_.back());
    point = {bot.head(), bot.dir};
  }
  field.remove_player(bots_.back());
  bots_.pop_back();
  return point;
}

}  // namespace snake

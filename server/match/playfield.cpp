#include "server/match/playfield.hpp"

#include <algorithm>
#include <utility>

#include "common/protocol/names.hpp"
#include "server/match/mode.hpp"
#include "server/match/waiting_start.hpp"

namespace snake {

Playfield::Playfield(const Settings& settings, std::uint64_t seed, PlayerDirectory& directory, Standings& standings)
    : settings_(settings),
      seed_(seed),
      directory_(&directory),
      standings_(&standings),
      random_(seed),
      board_(settings.grid),
      food_(board_, settings_) {
  lay_map();
}

void Playfield::reset(const Settings& settings, std::uint64_t seed) {
  clear_board();
  // Their rows are not marked as gone, because the next lineup brings them back.
  for (const PlayerId id : players_.house_bots()) players_.remove(id);
  settings_ = settings;
  seed_ = seed;
  random_ = Random(seed);
  board_ = Board(settings.grid);
  lay_map();
  next_bounds_.reset();
}

void Playfield::lay_map() {
  if (settings_.map.is_none()) return;
  board_.set_obstacles(settings_.map.obstacles(settings_.grid, seed_ + standings_->rounds_in_all_matches()));
}

void Playfield::rotate_map() {
  if (settings_.map.rotates()) lay_map();
}

Tick Playfield::tick_after(std::chrono::milliseconds time) const {
  return tick_ + std::max<Tick>(1, time / settings_.game_tick());
}

void Playfield::reseed(int round_number) {
  // A seed that a user gives has at most 54 bits, so each pair of seed and round gets a sequence of its own.
  random_ = Random(seed_ ^ (static_cast<std::uint64_t>(round_number) << 54U));
}

Random Playfield::random_for_rounds(int first_round) const {
  return Random(~seed_ ^ (static_cast<std::uint64_t>(first_round) << 54U));
}

int Playfield::missing_players() const {
  if (settings_.min_players == 0) return 0;
  const auto is_here = [&](PlayerId id) { return !players_.at(id).away; };
  return std::max(0, settings_.min_players - static_cast<int>(std::ranges::count_if(players_.people(), is_here)));
}

bool Playfield::has_only_house_bots() const {
  return std::ranges::all_of(board_.snakes(), [&](const Snake& snake) { return players_.at(snake.id).house_bot; });
}

std::string Playfield::default_name(PlayerId id) const { return friendly_name((seed_ % 1000) + id); }

PlayerId Playfield::add_house_bot(Team team) {
  const auto is_available = [&](PlayerId id) { return !players_.contains(id); };
  if (auto spare = standings_->spare_house_bot(team, is_available)) return players_.add(*std::move(spare)).id;
  const PlayerId id = directory_->next_id();
  const auto profile = directory_->add(id, {.name = default_name(id), .bot = true, .team = team});
  return players_.add({.id = id, .house_bot = true, .profile = profile}).id;
}

void Playfield::remove_player(PlayerId id) {
  if (const Snake* snake = board_.find(id)) {
    end_life(*snake);
    food_.drop_remains(board_.remove_snake(id), tick_);
  }
  players_.remove(id);
  standings_->mark_gone(id);
}

std::optional<SpawnPoint> Playfield::find_spawn_point(std::optional<int> length) {
  return snake::find_spawn_point(board_, random_, length.value_or(settings_.mode->start_length));
}

Snake& Playfield::spawn(PlayerId id, SpawnPoint point, std::optional<int> length) {
  Player& player = players_.at(id);
  players_.leave_spawn_queue(player);
  player.controls.clear();
  player.told_to_wait = false;
  player.autopilot_until = 0;
  player.score_taken = false;
  player.turned = false;
  player.starts_at.reset();
  player.ticks_moved = 0;
  player.unpaid_boosts = 0;
  events_.spawned.push_back(id);
  Snake& snake = board_.add_snake(make_snake(board_.grid(), point, id, length.value_or(settings_.mode->start_length)));
  snake.team = player.profile->team;
  return snake;
}

void Playfield::spawn_from_queue() {
  while (!players_.spawn_queue().empty()) {
    const auto point = find_spawn_point();
    if (!point) break;
    Player& player = players_.at(players_.spawn_queue().front());
    Snake& snake = spawn(player.id, *point);
    // A lockstep room waits for every turn anyway.
    snake.still = player.wait_for_turn && !settings_.lockstep;
    if (snake.still) player.starts_at = tick_after(max_wait_for_turn);
  }
  for (const PlayerId id : players_.spawn_queue()) {
    if (!std::exchange(players_.at(id).told_to_wait, true)) events_.kept_waiting.push_back(id);
  }
}

void Playfield::declare_win(PlayerId id) { events_.win = {id, end_life(board_.remove_snake(id))}; }

void Playfield::score_living_snakes() {
  for (const Snake& snake : board_.snakes()) end_life(snake);
}

void Playfield::count_round_for_idleness(PlayerId id) {
  Player& player = players_.at(id);
  if (std::exchange(player.turned_since_last_round, false) || player.away) return;
  ++player.idle_rounds;
  if (!player.is_sitting_out()) return;
  events_.sitting_out.push_back(id);
  events_.idlers_changed = true;
}

void Playfield::clear_board() {
  while (!board_.snakes().empty()) end_life(board_.remove_snake(board_.snakes().back().id));
  food_.clear();
  board_.set_bounds(board_.grid().rect());
}

void Playfield::record_deaths(std::span<const Death> deaths) {
  for (const Death& death : deaths) {
    const bool by_teammate = death.by && are_teammates(death.snake.team, team_of(*death.by));
    events_.deaths.push_back({.id = death.snake.id,
                              .name = players_.at(death.snake.id).profile->name,
                              .tick = tick_,
                              .at = death.snake.head(),
                              .cause = death.cause,
                              .by = death.by,
                              .by_name = death.by ? players_.at(*death.by).profile->name : "",
                              .life = end_life(death.snake),
                              .by_teammate = by_teammate});
    // Killing a teammate earns nothing, not even food.
    if (!by_teammate) food_.drop_remains(death.snake, tick_);
  }
}

LifeStats Playfield::life_so_far(const Snake& snake) const {
  return {snake.greatest_length(), players_.at(snake.id).ticks_moved};
}

LifeStats Playfield::end_life(const Snake& snake) {
  Player& player = players_.at(snake.id);
  player.controls.clear();
  const LifeStats life = life_so_far(snake);
  if (!std::exchange(player.score_taken, true) && !player.house_bot) {
    ended_lives_.push_back({player.id, player.score_owner, life.score, player.turned && !player.profile->bot});
  }
  return life;
}

}  // namespace snake

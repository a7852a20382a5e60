#include "server/match/match.hpp"

#include <algorithm>

#include "common/ai/steering.hpp"
#include "common/game/powerups.hpp"
#include "common/game/step.hpp"
#include "server/match/mode.hpp"
#include "server/match/waiting_start.hpp"

namespace snake {
namespace {

/// How long the autopilot keeps steering for a player who has come back and has not yet turned.
constexpr std::chrono::seconds autopilot_handover{2};
/// A snake's player is loaded into the cache this many snakes ahead of its turn.
constexpr std::size_t prefetch_distance = 8;

}  // namespace

Match::Match(const Settings& settings, std::uint64_t seed, PlayerDirectory& directory, Standings& standings)
    : field_(settings, seed, directory, standings), referee_(settings.mode->make_referee()) {
  referee_->on_match_start(field_);
  field_.events_ = {};
}

void Match::restart(const Settings& settings, std::uint64_t seed) {
  field_.reset(settings, seed);
  referee_ = settings.mode->make_referee();
  referee_->on_match_start(field_);
  field_.events_ = {};
  for (const PlayerId id : players().people()) {
    Player& player = field_.players_.at(id);
    player.controls = {};
    player.told_to_wait = false;
    player.idle_rounds = 0;
    field_.players_.join_spawn_queue(player);
  }
}

Rules Match::rules() const {
  Rules rules = settings().rules();
  rules.obstacles.assign(board().obstacles().begin(), board().obstacles().end());
  return rules;
}

void Match::prefetch() const {
  prefetch_line(referee_.get());
  for (const Snake& snake : board().snakes()) {
    players().prefetch(snake.id);
    board().prefetch(snake);
  }
}

TickEvents Match::advance() {
  TickEvents& events = field_.events_;
  events.tick = ++field_.tick_;
  // House bots avoid the walls that the players were last warned of, so that they know no more than the players do.
  const Rect safe = next_bounds() ? next_bounds()->rect : board().bounds();

  referee_->before_steps(field_);
  std::vector<PlayerId> boosting = steer_snakes(safe);
  std::vector<Death> deaths = step(board());
  std::ranges::move(take_boost_step(std::move(boosting), safe), std::back_inserter(deaths));
  if (settings().powerups) end_tick_of_powers();
  field_.record_deaths(deaths);
  referee_->after_steps(field_);
  field_.food_.replenish(field_.random(), tick());

  const std::vector<Cell> earlier_changes = std::exchange(events.food, board().take_food_changes());
  events.food.insert(events.food.end(), earlier_changes.begin(), earlier_changes.end());
  events.next_bounds = next_bounds();
  return std::exchange(events, {});
}

bool Match::computer_steers(const Player& player) const {
  return player.house_bot || player.away || tick() <= player.autopilot_until;
}

BotMove Match::house_bot_move(const Player& player, const Snake& snake, Rect safe) {
  const Temperament& temperament =
      player.temperament != nullptr ? *player.temperament : house_temperament(settings().bot_level);
  if (!settings().mode->boost) return {steer(board(), snake, safe, temperament.style, field_.random())};
  return chase_or_flee(board(), snake, safe, temperament, field_.random());
}

void Match::start_if_due(Player& player, Snake& snake) const {
  if (!player.starts_at || (tick() < *player.starts_at && !is_within_reach_of_rival(board(), snake))) return;
  player.starts_at.reset();
  snake.still = false;
}

std::vector<PlayerId> Match::steer_snakes(Rect safe) {
  // This comes first, so that every bot sees the same snakes as still.
  for (Snake& snake : board().snakes()) {
    if (snake.still) start_if_due(field_.players_.at(snake.id), snake);
  }
  std::vector<PlayerId> boosting;
  const std::span snakes = board().snakes();
  for (Snake& snake : snakes) {
    // In a large room, each player is a cache miss.
    if (const std::size_t coming = &snake - snakes.data() + prefetch_distance; coming < snakes.size()) {
      players().prefetch(snakes[coming].id);
      snakes[coming].body.prefetch_head();
    }
    Player& player = field_.players_.at(snake.id);
    if (!snake.still) ++player.ticks_moved;
    bool boosts = player.controls.take_boost(tick());
    if (!computer_steers(player)) {
      snake.turn = player.controls.take_turn({tick(), 1});
    } else if (!snake.still && player.house_bot) {
      const BotMove move = house_bot_move(player, snake, safe);
      snake.turn = move.dir;
      boosts = move.boost;
    } else if (!snake.still) {
      snake.turn = steer(board(), snake, safe, autopilot_style, field_.random());
    }
    if ((boosts && fuel(player, snake) > 0) || snake.effects.has(Power::dash)) boosting.push_back(player.id);
  }
  return boosting;
}

std::vector<Death> Match::take_boost_step(std::vector<PlayerId> boosting, Rect safe) {
  std::erase_if(boosting, [&](PlayerId id) { return board().find(id) == nullptr; });
  if (boosting.empty()) return {};
  for (const PlayerId id : boosting) {
    Snake& snake = *board().find(id);
    Player& player = field_.players_.at(id);
    if (player.house_bot) {
      snake.turn = house_bot_move(player, snake, safe).dir;
    } else if (snake.effects.has(Power::dash) && computer_steers(player)) {
      snake.turn = steer(board(), snake, safe, autopilot_style, field_.random());
    } else {
      snake.turn = player.controls.take_turn({tick(), 2});
    }
  }

  std::vector<Death> deaths = step(board(), boosting);

  for (const PlayerId id : boosting) {
    Snake* snake = board().find(id);
    Player& player = field_.players_.at(id);
    if (snake == nullptr || snake->stopped || snake->effects.has(Power::dash)) continue;
    // A snake that has just been cut may have nothing left to pay with.
    if (fuel(player, *snake) <= 0 || ++player.unpaid_boosts < boosts_per_cell) continue;
    player.unpaid_boosts = 0;
    board().shorten(*snake);
  }
  return deaths;
}

void Match::end_tick_of_powers() {
  run_down_effects(board());
  // The only food that a step adds is what scissors cut off.
  field_.events_.food = board().take_food_changes();
  field_.food_.treat_as_remains(field_.events_.food, tick());
}

int Match::fuel(const Player& player, const Snake& snake) const {
  const Mode& mode = *settings().mode;
  return mode.boost ? ((snake.length() - mode.start_length) * boosts_per_cell) - player.unpaid_boosts : 0;
}

Tick Match::longest_wait_for_turn() const { return field_.tick_after(max_wait_for_turn) - tick(); }

OwnSnake Match::own_snake(const Player& player) const {
  const Snake* snake = board().find(player.id);
  return {snake, player.controls.ack(), snake != nullptr ? fuel(player, *snake) : 0};
}

std::optional<LifeStats> Match::life_so_far(PlayerId id) const {
  const Snake* snake = board().find(id);
  return snake != nullptr ? std::optional(field_.life_so_far(*snake)) : std::nullopt;
}

Feed Match::make_feed(FeedWorkspace& workspace) const {
  return {board(), [this](PlayerId id) -> const Profile& { return *players().at(id).profile; }, settings().game_tick(),
          workspace};
}

Player& Match::add_player(PlayerId id, std::shared_ptr<const Profile> profile) {
  field_.standings().mark_back(id);
  return field_.players_.add({.id = id, .profile = std::move(profile)});
}

void Match::update_team(PlayerId id) {
  if (Snake* snake = board().find(id)) snake->team = field_.team_of(id);
}

void Match::mark_away(Player& player) {
  if (settings().contest) return;  // The autopilot would play for a bot that has crashed.
  player.away = true;
  pause(player);
}

void Match::pause(Player& player) {
  player.controls.clear();
  if (Snake* snake = board().find(player.id)) referee_->on_pause(*snake);
}

void Match::stop_sitting_out(Player& player) {
  if (player.is_sitting_out()) field_.events_.idlers_changed = true;
  player.idle_rounds = 0;
}

void Match::mark_back(Player& player) {
  if (settings().contest) return;
  player.away = false;
  player.told_to_wait = false;
  if (board().find(player.id) != nullptr) {
    player.autopilot_until = tick() + (autopilot_handover / settings().game_tick());
  }
}

void Match::turn(Player& player, const Turn& turn) {
  stop_sitting_out(player);
  player.turned_since_last_round = true;
  const Snake* snake = board().find(player.id);
  if (snake == nullptr) return player.controls.drop(turn.seq);
  player.turned = true;
  if (player.starts_at) player.starts_at = std::min(*player.starts_at, turn.due.tick);
  player.autopilot_until = 0;
  player.controls.queue_turn(board().grid(), *snake, turn.dir, turn.due, turn.seq);
  referee_->on_turn(turn);
}

void Match::boost(Player& player, const Boost& boost) {
  if (!settings().mode->boost || board().find(player.id) == nullptr) return player.controls.drop(boost.seq);
  player.controls.queue_boost(boost.on, boost.due, boost.seq);
}

void Match::request_spawn(Player& player) {
  stop_sitting_out(player);
  if (board().find(player.id) == nullptr) field_.players_.join_spawn_queue(player);
}

}  // namespace snake

#include "server/room/match.hpp"

#include <algorithm>

#include "common/game/food.hpp"
#include "common/game/step.hpp"
#include "common/pilot/pilot.hpp"
#include "common/protocol/names.hpp"

namespace snake {
namespace {

constexpr std::chrono::seconds remains_last{30};

}  // namespace

Match::Match(const Settings& settings, std::uint64_t seed)
    : settings_(settings), seed_(seed), random_(seed), board_(settings.grid), referee_(settings.mode->make_referee()) {}

std::string Match::name_for(PlayerId id) const { return friendly_name((seed_ % 1000) + id); }

Player& Match::add_player(PlayerId id, Profile profile) {
  return players_[id] = {.id = id, .profile = std::move(profile)};
}

Player& Match::add_house_bot() {
  const PlayerId id = new_id();
  Player& bot = add_player(id, {.name = name_for(id), .bot = true});
  bot.driver = Driver::house;
  return bot;
}

void Match::remove_player(PlayerId id) {
  if (board_.find(id) != nullptr) scatter(board_.remove_snake(id));
  if (player(id).wants_life) std::erase(hopefuls_, id);
  players_.erase(id);
}

void Match::turn(Player& player, const Turn& turn) {
  if (const Snake* snake = board_.find(player.id)) {
    player.controls.queue_turn(board_.grid(), *snake, turn.dir, turn.due, turn.seq);
  } else {
    player.controls.drop(turn.seq);
  }
}

void Match::ask_for_life(Player& player) {
  if (player.wants_life || board_.find(player.id) != nullptr) return;
  player.wants_life = true;
  hopefuls_.push_back(player.id);
}

News Match::advance() {
  news_.tick = ++tick_;
  steer_snakes();
  bury(step(board_));
  referee_->after_steps(*this);
  tend_food();
  news_.food = board_.take_food_changes();
  return std::exchange(news_, {});
}

std::optional<Spot> Match::find_spot() { return snake::find_spot(board_, random_, settings_.mode->start_length); }

Snake& Match::spawn(Player& player, Spot spot) {
  player.wants_life = false;
  player.told_to_wait = false;
  news_.born.push_back(player.id);
  return board_.add_snake(snake_on(board_.grid(), spot, player.id, settings_.mode->start_length));
}

void Match::spawn_hopefuls() {
  while (!hopefuls_.empty()) {
    const auto spot = find_spot();
    if (!spot) break;
    spawn(player(hopefuls_.front()), *spot);
    hopefuls_.pop_front();
  }
  for (const PlayerId id : hopefuls_) {
    if (!std::exchange(player(id).told_to_wait, true)) news_.kept_waiting.push_back(id);
  }
}

void Match::steer_snakes() {
  for (Snake& snake : board_.snakes()) {
    Player& driven = player(snake.id);
    snake.turn = driven.driver == Driver::house ? steer(board_, snake, board_.bounds(), house_style, random_)
                                                : driven.controls.take_turn({tick_, 1});
  }
}

void Match::bury(const std::vector<Death>& deaths) {
  for (const Death& death : deaths) {
    Player& dead = player(death.snake.id);
    dead.controls.clear();
    news_.deaths.push_back({.id = dead.id,
                            .name = dead.profile.name,
                            .tick = tick_,
                            .at = death.snake.head(),
                            .cause = death.cause,
                            .by = death.by,
                            .by_name = death.by ? player(*death.by).profile.name : "",
                            .score = death.snake.length()});
    scatter(death.snake);
  }
}

void Match::scatter(const Snake& dead) {
  const Tick rots_at = tick_ + (remains_last / settings_.tick);
  for (const Cell cell : leave_remains(board_, dead, (3 * usual_food()) + 100)) remains_.push_back({cell, rots_at});
}

void Match::tend_food() {
  for (; !remains_.empty() && remains_.front().rots_at <= tick_; remains_.pop_front()) {
    board_.remove_food(remains_.front().cell);
  }
  top_up_food(board_, random_, usual_food());
}

int Match::usual_food() const { return std::max(1, board_.bounds().area() / settings_.mode->cells_per_food); }

}  // namespace snake

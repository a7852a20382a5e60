#include "bots/battlesnake/game_driver.hpp"

#include <utility>

#include "bots/net/random_id.hpp"
#include "common/json/bad_input.hpp"

namespace snake::bots {
namespace {

using namespace std::chrono_literals;
using std::chrono::milliseconds;

/// `/start` and `/end` get Battlesnake's usual timeout, even in a fast room.
constexpr milliseconds min_notification_timeout = 500ms;

}  // namespace

GameDriver::GameDriver(const RoomView& view, const MoveDeadline& move_deadline, BattlesnakeClient& battlesnake,
                       BridgeLog& log, GameOptions options)
    : view_(&view),
      move_deadline_(&move_deadline),
      battlesnake_(&battlesnake),
      log_(&log),
      options_(std::move(options)) {}

void GameDriver::on_update(std::optional<int> round, bool must_move) {
  const bool was_open = stage_ != Stage::answered;
  drop_move();
  // Without a round the move no longer matters, for example when the bridge is leaving.
  if (was_open && round) miss_move("no answer before the next tick");

  const Snake* own = view_->mirror.own_snake();
  if (game_ && own != nullptr) game_->you = *own;
  if (game_ && first_tick_) game_->turn = view_->mirror.tick() - *first_tick_;
  if (game_ && round != round_) end_game();
  if (!round || own == nullptr) return;

  if (!game_) game_ = {.id = random_id(), .you = *own, .options = options_};
  round_ = *round;
  if (must_move) stage_ = Stage::due;
}

void GameDriver::drop_move() {
  if (std::exchange(stage_, Stage::answered) == Stage::requested) battlesnake_->cancel();
}

std::optional<Direction> GameDriver::advance(Clock::time_point now) {
  if (const auto result = battlesnake_->collect(now)) {
    if (stage_ == Stage::requested) return accept_move(*result);
    if (!result->failure.empty()) log_->warn(fmt::format("{}: {}", result->route, result->failure));
  }
  if (unsent_end_ && !battlesnake_->busy()) notify("/end", *std::exchange(unsent_end_, std::nullopt));
  if (game_ && idle() && !std::exchange(started_, true)) {
    log_->count_game();
    notify("/start", write_request(*view_, *game_, usual_timeout()));
  }
  return stage_ == Stage::due ? request_move(now) : std::nullopt;
}

Clock::time_point GameDriver::deadline(Clock::time_point now) const {
  const auto tick = stage_ == Stage::due ? move_deadline_->deadline(now) : std::nullopt;
  return std::min(battlesnake_->deadline(), tick.value_or(Clock::time_point::max()));
}

void GameDriver::end_game() {
  if (std::exchange(started_, false)) unsent_end_ = write_request(*view_, *game_, usual_timeout());
  game_.reset();
  first_tick_.reset();
}

/// A snake may plan all its moves by the timeout that it reads in `/start`.
milliseconds GameDriver::usual_timeout() const {
  return std::max(1ms, std::chrono::floor<milliseconds>(move_deadline_->usual_thinking_time()));
}

void GameDriver::notify(const std::string& route, std::string body) {
  battlesnake_->post(route, std::move(body), Clock::now() + std::max(usual_timeout(), min_notification_timeout));
}

std::optional<Direction> GameDriver::request_move(Clock::time_point now) {
  const auto deadline = move_deadline_->deadline(now);
  if (!deadline) return std::nullopt;
  const auto left = std::chrono::floor<milliseconds>(*deadline - now);
  if (left < 1ms) return miss_move(idle() ? "no time was left to ask" : "still busy with /start or /end");
  if (!idle()) return std::nullopt;

  if (!first_tick_) first_tick_ = view_->mirror.tick();
  battlesnake_->post("/move", write_request(*view_, *game_, left), *deadline);
  stage_ = Stage::requested;
  return std::nullopt;
}

std::optional<Direction> GameDriver::accept_move(const BattlesnakeClient::Result& result) {
  game_->latency = result.latency;
  if (!result.failure.empty()) return miss_move(result.failure);
  try {
    const MoveResponse move = read_move(result.body);
    game_->shout = move.shout;
    stage_ = Stage::answered;
    log_->count_move();
    return move.dir;
  } catch (const BadInput& error) {
    return miss_move(error.what());
  }
}

std::optional<Direction> GameDriver::miss_move(std::string_view why) {
  stage_ = Stage::answered;
  game_->shout.clear();
  log_->count_miss(game_->turn, why);
  // A contest must see the miss, or it would count no timeout, and wait for a snake that hangs on every tick.
  if (view_->contest) return std::nullopt;
  return game_->you.dir;
}

}  // namespace snake::bots

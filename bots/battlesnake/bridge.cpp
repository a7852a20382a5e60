#include "bots/battlesnake/bridge.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "common/json/fields.hpp"
#include "common/protocol/game_enums.hpp"
#include "common/protocol/names.hpp"

namespace snake::bots {
namespace {

using namespace std::chrono_literals;
using nlohmann::json;

/// A player's view covers no larger board.
constexpr int max_board_side = 64;

}  // namespace

Bridge::Bridge(EventLoop& loop, BridgeLog log, Config config)
    : log_(std::move(log)),
      config_(std::move(config)),
      battlesnake_(loop, config_.snake),
      driver_(view_, move_deadline_, battlesnake_, log_, config_.options),
      connection_(loop, log_, config_.connection,
                  {.on_message = [this](const json& message) { on_message(message); },
                   .on_interrupted = [this] { on_interrupted(); },
                   .on_failure = [this](const std::string& why) { leave(why); }}) {
  log_.set_name(config_.connection.name);
}

void Bridge::advance(Clock::time_point now) {
  connection_.advance(now);
  if (const auto dir = driver_.advance(now)) turn(*dir);
  if (online_ && driver_.alive() && move_deadline_.start_ping(now)) connection_.send({{"type", "ping"}, {"t", 0}});
}

void Bridge::leave(const std::string& failure) {
  if (std::exchange(leaving_, true)) return;
  failed_ = !failure.empty();
  if (failed_) log_.error(failure);
  driver_.on_update(std::nullopt, false);
  connection_.close();
}

/// The Battlesnake's game stays open, because the snake may still be alive when the bridge is back.
void Bridge::on_interrupted() {
  online_ = false;
  status_ = {};
  move_deadline_ = MoveDeadline(view_);
  driver_.drop_move();
}

void Bridge::turn(Direction dir) {
  connection_.send({{"type", "turn"}, {"dir", enum_name(dir)}, {"tick", view_.mirror.tick() + 1}});
}

void Bridge::on_message(const json& message) {
  const Fields fields(message);
  const auto type = fields.text("type");
  if (type == "welcome") on_welcome(message);
  if (type == "state") on_state(message);
  if (type == "round") on_round(message);
  if (type == "roster") on_roster(message);
  if (type == "died") {
    log_.info(fmt::format("Died ({}) with a score of {}",
                          enum_name(required(fields.enum_value<Cause>("cause"), "cause")),
                          message.at("score").get<int>()));
  }
  if (type == "pong") {
    const std::chrono::duration<double, std::milli> elapsed(message.at("elapsed_ms").get<double>());
    move_deadline_.on_pong(message.at("tick"), std::chrono::ceil<Clock::duration>(elapsed), Clock::now());
  }
}

void Bridge::on_welcome(const json& message) {
  if (view_.is_continued_by(message)) return log_.info("Resumed");
  // `/end` must show the board that the game was played on.
  driver_.on_update(std::nullopt, false);
  view_.apply_welcome(message);
  if (const std::string why = reason_not_to_play(); !why.empty()) return leave(why);
  const std::string name = clean_name(view_.details.at(view_.mirror.id()).name);
  log_.set_name(name);
  const ServerUrl& room = connection_.room();
  log_.info(fmt::format("Joined as {}. People can join at {}?room={}", name, room.page_url(), room.room));
}

std::string Bridge::reason_not_to_play() const {
  const Grid& grid = view_.mirror.grid();
  if (std::max(grid.width, grid.height) > max_board_side) {
    return fmt::format(
        "a Battlesnake must see the whole board, so at most {0}x{0}, and this room's is {1}x{2}. Leave out --room to "
        R"(have one made, or make your own: curl -d '{{"width":19,"height":19,"tick_ms":500}}' {3}api/rooms)",
        max_board_side, grid.width, grid.height, connection_.room().page_url());
  }
  const std::optional<Ruleset> chosen = config_.options.ruleset;
  const bool wraps = grid.walls == Walls::wrap;
  if (!chosen || (chosen == Ruleset::wrapped) == wraps) return "";
  return fmt::format("--ruleset {} would mislead the snake, because this room's walls {}", enum_name(*chosen),
                     wraps ? "wrap" : "do not wrap");
}

void Bridge::on_state(const json& message) {
  view_.apply_state(message);
  online_ = true;
  const Round& round = status_.round;
  const bool alive = view_.mirror.own_snake() != nullptr;
  bool in_game = alive;
  bool must_move = alive;
  if (view_.has_rounds) {
    // The line-up can change during a countdown, so the game starts only a tick before the first move is asked for.
    const auto within = [&](Tick ticks) {
      return round.phase == Phase::playing ||
             (round.phase == Phase::countdown && view_.mirror.tick() + ticks >= round.until);
    };
    in_game = within(1);
    must_move = alive && within(0);
  }
  driver_.on_update(in_game ? std::optional(round.number) : std::nullopt, must_move);

  if (status_.last_round) return leave();
  if (!alive && !view_.has_rounds) connection_.send({{"type", "spawn"}});
  if (view_.lockstep && !must_move) turn(alive ? view_.mirror.own_snake()->dir : Direction::up);
  if (view_.has_rounds && !view_.lockstep && round.phase == Phase::lobby) start_round();
}

void Bridge::on_round(const json& message) {
  const Fields fields(message);
  status_.round = {.phase = required(fields.enum_value<Phase>("phase"), "phase"),
                   .number = message.at("number"),
                   .until = fields.whole("until", 0, max_whole_number)};
  status_.last_round = fields.flag("last").value_or(false);
  if (status_.round.phase != Phase::result) return;
  const json* winner = fields.find("winner");
  if (winner != nullptr && winner->at("id") == view_.mirror.id()) {
    const std::pair<int, int> win(message.value("match", 1), status_.round.number);
    if (std::exchange(last_win_, win) != win) log_.count_win();
  }
  if (!config_.reports_rounds) return;
  log_.room_info(
      fmt::format("Round {}: {}", status_.round.number,
                  winner != nullptr ? clean_name(winner->at("name").get<std::string>()) + " won" : "a draw"));
}

void Bridge::on_roster(const json& message) {
  if (message.at("host") != view_.mirror.id()) return status_.starts_at.reset();
  if (status_.starts_at || !view_.has_rounds || view_.lockstep) return;
  status_.starts_at = Clock::now() + config_.lobby_time;
  log_.room_info(fmt::format("Starting rounds in {} s", config_.lobby_time.count()));
}

void Bridge::start_round() {
  if (!status_.starts_at || Clock::now() < status_.starts_at) return;
  status_.starts_at = Clock::now() + 1s;
  connection_.send({{"type", "start"}});
}

}  // namespace snake::bots

#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "bots/battlesnake/battlesnake_client.hpp"
#include "bots/battlesnake/bridge_log.hpp"
#include "bots/battlesnake/move_deadline.hpp"

namespace snake::bots {

/// Takes a Battlesnake through its games: one `/start`, a `/move` for each update that needs one, and one `/end`.
/// It never blocks, and asks only about the latest update.
class GameDriver {
 public:
  GameDriver(const RoomView& view, const MoveDeadline& move_deadline, BattlesnakeClient& battlesnake, BridgeLog& log,
             GameOptions options);

  /// Call it after each update. `round` identifies the game under way, if there is one. `must_move` says whether the
  /// snake moves in the next tick.
  void on_update(std::optional<int> round, bool must_move);
  /// Stops asking about the last update, without ending the game.
  void drop_move();
  /// Collects a response and sends the next request, if it can. For each update with `must_move`, one call returns a
  /// direction before the deadline, unless the move is missed in a contest.
  std::optional<Direction> advance(Clock::time_point now);
  /// The latest time at which `advance` must be called.
  Clock::time_point deadline(Clock::time_point now) const;
  bool idle() const { return !battlesnake_->busy() && !unsent_end_; }
  bool alive() const { return game_ && view_->mirror.own_snake() != nullptr; }

 private:
  enum class Stage : std::uint8_t { answered, due, requested };

  void end_game();
  std::chrono::milliseconds usual_timeout() const;
  void notify(const std::string& route, std::string body);
  std::optional<Direction> request_move(Clock::time_point now);
  std::optional<Direction> accept_move(const BattlesnakeClient::Result& result);
  std::optional<Direction> miss_move(std::string_view why);

  const RoomView* view_;
  const MoveDeadline* move_deadline_;
  BattlesnakeClient* battlesnake_;
  BridgeLog* log_;
  GameOptions options_;

  std::optional<BattlesnakeGame> game_;
  int round_ = 0;
  bool started_ = false;                   // Whether this game's `/start` has been sent.
  std::optional<std::string> unsent_end_;  // The body of an `/end`, which must not overtake its `/start`.
  std::optional<Tick> first_tick_;
  Stage stage_ = Stage::answered;
};

}  // namespace snake::bots

#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "server/matchmaking/room_status.hpp"
#include "server/room/rank_reporter.hpp"
#include "server/room/recording.hpp"
#include "server/room/room_context.hpp"

namespace snake {

/// Decides what is saved from a room's play: the scores that count for the leaderboards, and a replay of each game.
class GameRecorder {
 public:
  explicit GameRecorder(RoomContext& room) : room_(&room), ranks_(std::make_shared<RankReporter>(room)) {}

  /// The room's recordings count against the first address that this is called with.
  void charge_to(const ClientAddress& address);

  /// Call this after each tick, once the feed has advanced.
  void after_tick(const TickEvents& events, Feed& feed, Time now);
  void prefetch() const {
    if (recording_) recording_->prefetch();
  }
  /// Saves the scores of the lives that have ended since the last call.
  void save_scores();
  /// Saves the lives and the game that are still in progress, because nobody is left to finish them.
  void flush();

  /// The replay id of the game in progress, or else of the last one. It is empty if that game is not recorded.
  const std::string& replay_id() const { return replay_id_; }
  /// Call this when the settings change, because the new mode may record no games.
  void forget_replay_id() { replay_id_.clear(); }
  /// Returns the games that have finished since the last call.
  std::vector<FinishedGame> take_finished_games() { return std::exchange(finished_games_, {}); }

 private:
  void begin_recording(Time now);
  /// Returns false, and tells the player, if they or their address are playing more games than are worth keeping.
  bool admit_game(const ClientAddress& address, Time now);
  void save_replay(const GameEnd& end);

  RoomContext* room_;
  std::shared_ptr<RankReporter> ranks_;
  std::optional<ClientAddress> charged_address_;
  FloodMeter games_;
  std::string replay_id_;
  std::optional<Recording> recording_;
  int last_score_ = 0;
  std::vector<FinishedGame> finished_games_;
};

}  // namespace snake

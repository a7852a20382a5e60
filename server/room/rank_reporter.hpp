#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "server/room/room_context.hpp"

namespace snake {

/// Saves scores, and tells their players the ranks when the store has found them. The room may be gone by then, so this
/// must be owned by a shared_ptr.
class RankReporter : public std::enable_shared_from_this<RankReporter> {
 public:
  explicit RankReporter(RoomContext& room) : room_(&room) {}

  void save(PlayerId id, Score score);
  /// Call this when a game ends. Those who died early in a round may have been overtaken by those who lasted longer, so
  /// their ranks are read again.
  void on_game_end();

  /// Returns whether the store has refused a score since the last call.
  bool take_refusal() { return std::exchange(was_refused_, false); }

 private:
  struct SavedLife {
    PlayerId id = 0;
    Tick tick = 0;
    Score score;
  };

  void report(const SavedLife& life, Ranks ranks);
  void report_refusal(const SavedLife& life);
  void report_if_changed(const SavedLife& life, Ranks ranks);

  RoomContext* room_;
  std::vector<SavedLife> lives_in_round_;
  bool was_refused_ = false;
};

}  // namespace snake

#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "common/game/board.hpp"
#include "common/util/prefetch.hpp"
#include "server/feed/snake_tracker.hpp"

namespace snake {

using ProfileOf = std::function<const Profile&(PlayerId)>;

/// Holds a tracker for each snake, in the order of the board's snakes, so that a tick looks none of them up.
class SnakeTrackers {
 public:
  explicit SnakeTrackers(ProfileOf profile_of) : profile_of_(std::move(profile_of)) {}

  /// Call this after every tick. The snakes in `spawned` get new trackers, and so do those that were forgotten.
  void match_board(const Board& board, std::span<const PlayerId> spawned);
  void forget(PlayerId id);
  void prefetch() const { prefetch_bytes(trackers_.data(), std::span(trackers_).size_bytes()); }

  /// The tracker of the snake that has this index on the board.
  SnakeTracker& operator[](std::size_t index) { return *trackers_[index]; }
  const SnakeTracker& operator[](std::size_t index) const { return *trackers_[index]; }

 private:
  void follow_moved_snakes(const Board& board);

  std::vector<std::optional<SnakeTracker>> trackers_;
  ProfileOf profile_of_;
};

}  // namespace snake

#include "server/feed/snake_trackers.hpp"

#include <utility>

namespace snake {

void SnakeTrackers::match_board(const Board& board, std::span<const PlayerId> spawned) {
  follow_moved_snakes(board);
  const std::span snakes = board.snakes();
  for (const PlayerId id : spawned) {
    if (const Snake* snake = board.find(id)) trackers_[snake - snakes.data()].reset();
  }
  for (std::size_t i = 0; i < snakes.size(); ++i) {
    if (!trackers_[i]) trackers_[i].emplace(snakes[i], profile_of_(snakes[i].id));
  }
}

void SnakeTrackers::forget(PlayerId id) {
  for (std::optional<SnakeTracker>& tracker : trackers_) {
    if (tracker && tracker->id() == id) return tracker.reset();
  }
}

/// When a snake leaves the board, another takes its index.
void SnakeTrackers::follow_moved_snakes(const Board& board) {
  const std::span snakes = board.snakes();
  std::vector<SnakeTracker> displaced;
  for (std::size_t i = 0; i < trackers_.size(); ++i) {
    if (trackers_[i] && (i >= snakes.size() || trackers_[i]->id() != snakes[i].id))
      displaced.push_back(*std::exchange(trackers_[i], std::nullopt));
  }
  trackers_.resize(snakes.size());
  for (SnakeTracker& tracker : displaced) {
    if (const Snake* snake = board.find(tracker.id())) trackers_[snake - snakes.data()] = std::move(tracker);
  }
}

}  // namespace snake

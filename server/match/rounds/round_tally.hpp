#pragma once

#include <array>
#include <map>
#include <span>
#include <vector>

#include "common/game/board.hpp"
#include "server/match/standings.hpp"

namespace snake {

/// Counts what each player earns in one round: their kills, and a point for each rival who is out before they are.
/// Teammates are not rivals.
class RoundTally {
 public:
  RoundTally() = default;
  /// The snakes on the board are those that play.
  explicit RoundTally(const Board& board);

  /// Call this after the steps of each tick of play.
  void after_steps(const Board& board, std::span<const DeathEvent> deaths);
  /// Ends the round. Those who are still alive are placed by their length.
  std::vector<RoundScore> finish(const Board& board);

 private:
  /// Those who go out together get the same place.
  void place(std::span<const PlayerId> ids);

  std::map<PlayerId, RoundScore> scores_;
  std::vector<PlayerId> alive_;
  int out_ = 0;
  std::array<int, max_teams + 1> out_of_team_{};
};

}  // namespace snake

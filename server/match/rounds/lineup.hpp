#pragma once

#include <optional>
#include <set>
#include <vector>

#include "server/match/playfield.hpp"
#include "server/match/team_sizes.hpp"

namespace snake {

/// Puts a round's snakes at their starting points, where they stand still, and adds house bots to make up the number.
/// The lists of people that it is given must be sorted by id.
class Lineup {
 public:
  /// Clears the board, and gives everyone one of the fair starting points: at random or, in a contest, in turn.
  void arrange(Playfield& field, const std::vector<PlayerId>& people);
  /// Takes account of people who came or went during the countdown, and returns whether any did. Nobody who already has
  /// a starting point is moved. A newcomer takes a house bot's point, or else a safe one.
  bool update(Playfield& field, const std::vector<PlayerId>& people);

  /// The people, followed by the house bots.
  std::vector<PlayerId> players() const;

 private:
  /// Removes one house bot, if there is any, to make space for a member of the team,
  /// and returns the point where it stood.
  std::optional<SpawnPoint> remove_bot(Playfield& field, Team team);
  /// Adds a house bot to the smallest team.
  void add_bot(Playfield& field);
  /// On a cramped map, the first snakes can take up the space that later ones need. All are then placed again.
  void move_to_lanes_if_unsafe(Playfield& field);
  TeamSizes team_sizes(const Playfield& field) const;
  void spawn_still(Playfield& field, PlayerId id, std::optional<SpawnPoint> point);

  std::vector<PlayerId> people_;
  std::vector<PlayerId> bots_;
  std::set<PlayerId> unplaced_;  // Those for whom the board had no space.
};

}  // namespace snake

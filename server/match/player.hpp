#pragma once

#include <memory>
#include <optional>
#include <string>

#include "common/game/controls.hpp"
#include "common/protocol/profile.hpp"
#include "common/util/prefetch.hpp"

namespace snake {

struct Temperament;

/// Whom a score belongs to on the leaderboards.
struct ScoreOwner {
  std::string name;         ///< The player's name, without any number that the room added to it.
  std::string tag;          ///< This tells apart the players who were given the same generated name. Others have none.
  std::string address_tag;  ///< The address that the score counts against.
  std::string player_tag;   ///< This stays the same when the player changes their name.
};

/// Someone who plays in a match, over all their lives. While they are alive, the board has a snake with their id.
struct Player {
  static constexpr int max_idle_rounds = 2;

  PlayerId id = 0;

  bool house_bot = false;
  bool away = false;           ///< Their connection has dropped or is silent, so the autopilot steers.
  Tick autopilot_until = 0;    ///< After they come back, the autopilot steers until this tick or their first turn.
  bool wait_for_turn = false;  ///< They have asked that each new snake lie still until their first turn.
  bool in_spawn_queue = false;
  bool told_to_wait = false;  ///< They have been told that the board has no space for their snake.
  bool turned_since_last_round = false;
  int idle_rounds = 0;  ///< How many rounds in a row they have played without a turn.

  const Temperament* temperament = nullptr;  ///< A house bot without one plays at the room's level.

  // These describe the present life.
  bool score_taken = true;
  bool turned = false;
  std::optional<Tick> starts_at;  ///< While the snake waits for a first turn, the tick in which it will move.
  int ticks_moved = 0;
  int unpaid_boosts = 0;  ///< The second steps that it has taken since boost last cost it a cell.

  Controls controls;

  // These are last, because a tick does not read them.
  std::shared_ptr<const Profile> profile;
  ScoreOwner score_owner;

  void prefetch() const { prefetch_between(this, &profile); }
  bool is_sitting_out() const { return idle_rounds >= max_idle_rounds; }
};

}  // namespace snake

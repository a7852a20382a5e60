#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "bots/battlesnake/room_view.hpp"

namespace snake::bots {

struct Customizations {
  std::string color = "#888888";
  std::string head = "default";
  std::string tail = "default";
};

/// What stays the same in all of a Battlesnake's games.
struct GameOptions {
  Customizations customizations;
  std::optional<Ruleset> ruleset;  ///< Without one, the snake is told the one that is closest to the room's rules.
};

/// One game, as Battlesnake counts them: a round, or a life in a mode without rounds.
struct BattlesnakeGame {
  std::string id;
  Tick turn = 0;
  Snake you;  ///< The snake as it was last seen alive.
  GameOptions options;
  std::chrono::milliseconds latency{};
  std::string shout;
};

/// The body of `/start`, `/move` and `/end`, in version 1 of Battlesnake's API.
std::string write_request(const RoomView& view, const BattlesnakeGame& game, std::chrono::milliseconds timeout);

}  // namespace snake::bots

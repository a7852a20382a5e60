// What the server says about a room's results, over HTTP and in `round` messages alike.

#pragma once

#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <vector>

#include "common/game/snake.hpp"

namespace snake::bots {

struct StandingsRow {
  PlayerId id = 0;
  std::string name;
  int wins = 0;
  int points = 0;
  int kills = 0;
  int rounds = 0;
  int timeouts = 0;
};

struct PlayedRound {
  int number = 0;
  std::string replay;  ///< Empty if the room does not record.
  std::optional<PlayerId> winner;
};

// These read the object's `standings` and its `winner`, and throw if that is malformed.
std::vector<StandingsRow> read_standings(const nlohmann::json& object);
std::optional<PlayerId> read_winner(const nlohmann::json& object);

}  // namespace snake::bots

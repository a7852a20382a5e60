#pragma once

#include <string>
#include <vector>

#include "bots/contest/standings.hpp"
#include "bots/net/url.hpp"
#include "common/game/snake.hpp"

namespace snake::bots {

/// The standings and the finished rounds of a room.
struct RoomResults {
  int players = 0;
  bool finished = false;
  std::vector<StandingsRow> standings;
  std::vector<PlayedRound> rounds;
};

/// These two ask the server, and throw if its answer is missing or malformed.
RoomResults fetch_results(const ServerUrl& room);
Tick fetch_last_tick(const ServerUrl& room, const PlayedRound& round);

/// A link to each round that `player` did not win.
std::string format_losses(const RoomResults& results, PlayerId player, const ServerUrl& room);
std::string format_standings(const RoomResults& results, PlayerId player);

}  // namespace snake::bots

#include "bots/trial/results.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "bots/net/server_api.hpp"
#include "common/json/fields.hpp"

namespace snake::bots {

using nlohmann::json;

RoomResults fetch_results(const ServerUrl& room) {
  const json answer = fetch_room(room);
  RoomResults results{
      .players = answer.at("players"), .finished = answer.at("finished"), .standings = read_standings(answer)};
  for (const json& game : answer.at("replays")) {
    results.rounds.push_back({.number = game.at("round"), .replay = game.at("id"), .winner = read_winner(game)});
  }
  return results;
}

Tick fetch_last_tick(const ServerUrl& room, const PlayedRound& round) {
  const std::string lines = fetch_replay(room, round.replay);
  const std::size_t last = lines.rfind('\n', lines.size() - 2) + 1;
  return parse_object(lines.substr(last), "a replay's last line").at("tick");
}

std::string format_losses(const RoomResults& results, PlayerId player, const ServerUrl& room) {
  std::string list;
  for (const PlayedRound& round : results.rounds) {
    if (round.winner == player) continue;
    list += fmt::format("Round {:<4} {:<5} {}?replay={}\n", round.number, round.winner ? "lost" : "drawn",
                        room.page_url(), round.replay);
  }
  return list;
}

std::string format_standings(const RoomResults& results, PlayerId player) {
  // Names come last, since only the terminal knows how wide they are.
  std::string table = "wins  share  kills  timeouts  snake\n";
  for (const StandingsRow& row : results.standings) {
    const double share = 100.0 * row.wins / static_cast<double>(results.rounds.size());
    table += fmt::format("{:4}  {:4.0f}%  {:5}  {:8}  {}{}\n", row.wins, share, row.kills, row.timeouts, row.name,
                         row.id == player ? "  <- yours" : "");
  }
  return table;
}

}  // namespace snake::bots

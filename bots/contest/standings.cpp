#include "bots/contest/standings.hpp"

#include <nlohmann/json.hpp>

#include "common/json/fields.hpp"
#include "common/protocol/names.hpp"

namespace snake::bots {

std::vector<StandingsRow> read_standings(const nlohmann::json& object) {
  std::vector<StandingsRow> rows;
  for (const nlohmann::json& row : object.at("standings")) {
    rows.push_back({.id = row.at("id"),
                    .name = clean_name(row.at("name").get<std::string>()),
                    .wins = row.at("wins"),
                    .points = row.value("points", 0),
                    .kills = row.at("kills"),
                    .rounds = row.at("rounds"),
                    .timeouts = row.at("timeouts")});
  }
  return rows;
}

std::optional<PlayerId> read_winner(const nlohmann::json& object) {
  const nlohmann::json* winner = Fields(object).find("winner");
  return winner != nullptr ? std::optional(winner->at("id").get<PlayerId>()) : std::nullopt;
}

}  // namespace snake::bots

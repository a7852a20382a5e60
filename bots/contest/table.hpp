#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "bots/contest/standings.hpp"
#include "bots/net/url.hpp"

namespace snake::bots {

struct ContestResults {
  struct Row : StandingsRow {
    int crashes = 0;
    int place = 0;
    std::string absence;  ///< A sentence that says so, if the entrant never joined.
  };

  std::vector<Row> rows;  ///< One for each entrant.
  std::vector<PlayedRound> rounds;
};

/// Sorts the rows by points, then wins, then kills. Rows that are equal in all three share a place.
void rank_rows(std::vector<ContestResults::Row>& rows);

struct Interval {
  double low = 0;
  double high = 1;
};

/// Wilson's 95% interval for the chance of winning a round. Unlike the usual one, it holds for 0 wins too.
Interval win_interval(int wins, int rounds);

std::string format_table(const ContestResults& results);
std::string format_csv(const ContestResults& results);
/// `settings` are those that the room was made with.
std::string format_json(const ContestResults& results, const ServerUrl& room, const nlohmann::json& settings);

}  // namespace snake::bots

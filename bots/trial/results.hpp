#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "bots/net/url.hpp"
#include "common/game/snake.hpp"

namespace snake::bots {

/// How a trial's room stands.
struct Results {
  struct Row {
    PlayerId id = 0;
    std::string name;
    int wins = 0;
    int kills = 0;
    int timeouts = 0;
  };
  struct Round {
    int number = 0;
    std::string replay;
    std::optional<PlayerId> winner;
  };

  int players = 0;
  bool finished = false;
  std::vector<Row> standings;
  std::vector<Round> rounds;
};

/// Each asks the server, and throws if it gives no such answer.
Results fetch_results(const Url& room);
Tick fetch_last_tick(const Url& room, const Results::Round& round);

/// A link to each round that `you` did not win.
std::string list_losses(const Results& results, PlayerId you, const Url& room);
std::string to_table(const Results& results, PlayerId you);

}  // namespace snake::bots

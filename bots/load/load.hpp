#pragma once

#include <chrono>

#include "bots/load/report.hpp"
#include "bots/net/url.hpp"

namespace snake::bots {

struct Load {
  /// One address has no more ports to connect from.
  static constexpr int max_players = 60'000;
  static constexpr std::chrono::seconds max_duration = std::chrono::hours(24);

  Url url;
  int players = 0;
  std::chrono::seconds duration{};
};

/// Plays until the time is up, every bot has lost its connection, or SIGINT or SIGTERM comes.
Report run(const Load& load);

}  // namespace snake::bots

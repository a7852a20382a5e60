#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "bots/load/histogram.hpp"

namespace snake::bots {

using Seconds = std::chrono::duration<double>;

/// What is measured after the ramp. Bytes are those of the messages, without framing.
struct Figures {
  Seconds elapsed{};
  Seconds played{};  ///< Summed over the players.
  std::int64_t updates = 0;
  std::optional<double> slowest_rate;  ///< Updates a second of the player who got fewest.
  Histogram gaps;                      ///< Between one update and the same player's next.
  Histogram acks;                      ///< From sending a turn to the update that acknowledges it.
  std::int64_t update_bytes = 0;
  std::int64_t bytes_received = 0;
  std::int64_t bytes_sent = 0;
  std::int64_t turns = 0;
  std::int64_t deaths = 0;
  std::int64_t views = 0;  ///< Updates that a mirror took, and in which the next two were counted.
  std::int64_t snakes_seen = 0;
  std::int64_t food_seen = 0;
  Seconds cpu{};   ///< The bots' own.
  Seconds busy{};  ///< How long the busiest of their threads was working, or waiting for a core.

  void add(const Figures& other);
  void add_rate(double rate);
};

/// What the bots of one run saw.
struct Report {
  int players = 0;                               ///< Asked for.
  int joined = 0;                                ///< Played at some time.
  int connected = 0;                             ///< Still playing at the end.
  std::map<std::string, std::int64_t> failures;  ///< By cause, the ramp included.
  Figures figures;

  void add(const Report& other);
};

/// What a run must achieve.
struct Thresholds {
  std::optional<double> min_rate;    ///< Of the slowest player.
  std::optional<double> max_gap_ms;  ///< Of the 99th percentile.
  std::optional<double> max_ack_ms;  ///< Likewise.
  std::optional<double> max_failures;
};

/// A sentence for each threshold that was missed. One for which nothing was measured is missed.
std::vector<std::string> misses(const Report& report, const Thresholds& thresholds);

/// Whether the bots were so short of time that the figures may show their delays and not the server's.
bool is_bottleneck(const Figures& figures);

}  // namespace snake::bots

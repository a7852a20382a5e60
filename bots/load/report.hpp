#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "bots/load/histogram.hpp"
#include "bots/net/clock.hpp"

namespace snake::bots {

/// The times that were measured since a run was last sampled.
struct RecentTimes {
  Histogram gaps;
  Histogram acks;

  void add(const RecentTimes& other);
};

/// What is measured after the ramp. Byte counts cover the messages, without their WebSocket framing.
struct Measurements {
  Seconds elapsed{};
  Seconds played{};  ///< The playing time of all the players, added up.
  std::int64_t updates = 0;
  std::optional<double> slowest_rate;  ///< The updates a second of the player who got the fewest.
  Histogram gaps;                      ///< Between one update and the same player's next.
  Histogram acks;                      ///< From sending a turn to the update that acknowledges it.
  RecentTimes recent;                  ///< The worker keeps moving these out, for the timeline.
  std::int64_t update_bytes = 0;
  std::int64_t bytes_received = 0;
  std::int64_t bytes_sent = 0;
  std::int64_t turns = 0;
  std::int64_t deaths = 0;
  std::int64_t views = 0;  ///< The updates in which snakes and food were counted.
  std::int64_t snakes_seen = 0;
  std::int64_t food_seen = 0;
  Seconds cpu{};   ///< The CPU time that the bots used.
  Seconds busy{};  ///< How long the busiest of their threads was working, or waiting for a core.

  void add(const Measurements& other);
  void add_rate(double rate);
};

/// What the bots of one run saw.
struct LoadReport {
  int players = 0;                                  ///< The number that was asked for.
  int joined = 0;                                   ///< Those that played at any time.
  int connected = 0;                                ///< Those still playing at the end.
  std::map<std::string, std::int64_t> failures;     ///< Counted by cause, during the ramp too.
  std::map<std::string, std::string> explanations;  ///< The server's first message for each of its error codes.
  bool updates_limited = false;  ///< The server skipped updates, because this address had used its share.
  std::optional<std::chrono::milliseconds> tick;  ///< The length of a tick, as a welcome gave it.
  Measurements measurements;

  void add(const LoadReport& other);
  std::int64_t failure_count() const;
};

/// What a run must achieve.
struct Thresholds {
  std::optional<double> min_rate;    ///< Applies to the slowest player.
  std::optional<double> max_gap_ms;  ///< Applies to the 99th percentile.
  std::optional<double> max_ack_ms;  ///< Applies to the 99th percentile.
  std::optional<double> max_failures;
  // A threshold that no flag has set is not called by the name of its flag.
  bool are_times_default = false;
  bool are_failures_default = false;
};

/// A sentence for each threshold that was missed. A threshold counts as missed if nothing was measured for it.
std::vector<std::string> missed_thresholds(const LoadReport& report, const Thresholds& thresholds);

/// Whether bots were held back because they all come from one address, which says nothing of what the server can hold.
bool met_address_limit(const LoadReport& report);

/// Whether the bots were so short of time that the figures may show their delays and not the server's.
bool is_bottleneck(const Measurements& measurements);

}  // namespace snake::bots

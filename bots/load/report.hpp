#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <string>

#include "bots/load/histogram.hpp"

namespace snake::bots {

/// What the bots of one run saw. Bytes are those of the messages, without framing.
struct Report {
  int players = 0;    ///< Asked for.
  int joined = 0;     ///< Welcomed at some time.
  int connected = 0;  ///< Still playing at the end.
  std::chrono::duration<double> elapsed{};
  std::chrono::duration<double> played{};  ///< Summed over the players, each from its welcome.
  std::int64_t updates = 0;
  Histogram gaps;  ///< Between one update and the same player's next.
  std::int64_t bytes_received = 0;
  std::int64_t bytes_sent = 0;
  std::int64_t turns = 0;
  std::int64_t deaths = 0;
  std::map<std::string, std::int64_t> errors;  ///< By cause.
};

/// Only for a run in which somebody joined.
std::string to_table(const Report& report);

/// The causes on one line.
std::string list_errors(const Report& report);

}  // namespace snake::bots

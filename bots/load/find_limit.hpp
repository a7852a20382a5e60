#pragma once

#include <cstdio>
#include <optional>
#include <string>
#include <vector>

#include "bots/cli/interrupt_signals.hpp"
#include "bots/load/config.hpp"
#include "bots/load/run.hpp"

namespace snake::bots {

/// What a search for a server's limit found.
struct FoundLimit {
  std::vector<LoadRun> runs;
  std::optional<LoadRun> best;        ///< The largest run that met every threshold.
  std::optional<LoadRun> first_miss;  ///< The smallest run that missed one.
  bool interrupted = false;

  /// Whether the search ended at the server's own limit, and not for some other reason.
  bool is_servers_limit() const;
};

/// Runs load tests of different sizes, from `config.players` and up to `ceiling`. Where `thresholds` leaves them out,
/// it allows no failure, and asks for updates at the pace of the server's tick.
FoundLimit find_limit(LoadConfig config, int ceiling, const Thresholds& thresholds, const InterruptSignals& interrupts,
                      std::FILE* progress);

/// Says in a few sentences how many players the server holds, and how sure that is.
std::string describe_limit(const FoundLimit& found);

}  // namespace snake::bots

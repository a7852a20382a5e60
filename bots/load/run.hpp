#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "bots/load/histogram.hpp"
#include "bots/load/report.hpp"
#include "bots/net/clock.hpp"

namespace snake::bots {

/// The state of a run at one moment, and the times that were measured since the sample before.
struct Sample {
  Clock::time_point at;
  int playing = 0;
  std::int64_t failures = 0;  ///< All those of the run so far.
  std::optional<Percentiles> gaps;
  std::optional<Percentiles> acks;
};

/// One run of a load test, from the start of its ramp to its verdict.
struct LoadRun {
  LoadReport report;
  std::vector<Sample> timeline;  ///< It has at least a first and a last sample.
  Clock::time_point ramp_end;
  bool interrupted = false;
  Thresholds thresholds;
  std::vector<std::string> missed;  ///< A sentence for each threshold that was missed.
};

}  // namespace snake::bots

#pragma once

#include <cstdio>

#include "bots/cli/interrupt_signals.hpp"
#include "bots/load/config.hpp"
#include "bots/load/run.hpp"

namespace snake::bots {

/// Runs the bots until the time is up, every bot has lost its connection, or SIGINT or SIGTERM arrives.
/// Writes its progress to `progress`. The caller judges the run by its thresholds.
LoadRun run_load(const LoadConfig& config, const InterruptSignals& interrupts, std::FILE* progress);

/// Throws std::runtime_error, with the causes, if no bot joined.
void require_a_player(const LoadReport& report, const ServerUrl& url);

}  // namespace snake::bots

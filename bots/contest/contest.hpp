#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "bots/cli/interrupt_signals.hpp"
#include "bots/contest/entrant.hpp"
#include "bots/contest/table.hpp"
#include "bots/net/clock.hpp"

namespace snake::bots {

/// A contest in a room that already exists.
struct ContestConfig {
  std::vector<Entrant> entrants;
  ServerUrl room;
  ServerUrl shared_room;  ///< The same room, as other machines reach it.
  std::string host_token;
  int rounds = 0;
  std::uint64_t seed = 0;
  int restarts = 0;
  std::chrono::seconds wait{30};          ///< How long a program may take to join.
  std::chrono::seconds remote_wait{600};  ///< The same for a remote entrant, and for the big screen.
  bool waits_for_audience = false;
  std::filesystem::path log_folder;
  std::function<void()> stop_server;  ///< Empty unless the server is the contest's own.
};

struct ContestOutcome {
  ContestResults results;  ///< Those of the rounds that were finished.
  Seconds time{};
  std::string failure;  ///< Why the contest ended early, if it did.
};

/// Runs the entrants until the room has played its rounds, and reports progress on standard error.
ContestOutcome run_contest(const ContestConfig& contest, const InterruptSignals& interrupts);

}  // namespace snake::bots

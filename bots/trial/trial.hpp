#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "bots/contest/child_process.hpp"
#include "bots/net/clock.hpp"
#include "bots/trial/results.hpp"

namespace snake::bots {

/// A bot to run in a lockstep room that already exists.
struct TrialConfig {
  ServerUrl room;
  int rounds = 0;
  std::vector<std::string> command;
  std::chrono::seconds timeout{};  ///< How long the command may take to join, and to exit.
};

struct TrialOutcome {
  RoomResults results;
  PlayerId player = 0;             ///< The id of the command's snake.
  Seconds time{};                  ///< From joining to the last round's end.
  std::optional<ExitStatus> exit;  ///< Empty if the command had to be terminated.
};

/// Runs the command until the room has played its rounds. Throws std::runtime_error if it does not get that far.
TrialOutcome run_trial(const TrialConfig& trial);

}  // namespace snake::bots

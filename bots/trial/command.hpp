#pragma once

#include <string>
#include <vector>

#include "bots/contest/match_flags.hpp"

namespace snake::bots {

/// The flags of `snake-bots trial`, as typed.
struct TrialFlags : MatchFlags {
  std::string url = "ws://127.0.0.1:8080/ws";
  std::string level = "normal";
  std::string bots = "4";
  std::string wait = "30";
  std::vector<std::string> command;
};

/// Runs the trial and prints its table. Throws if a flag is bad, or the command does not play every round and exit.
void run_trial_command(const TrialFlags& flags);

}  // namespace snake::bots

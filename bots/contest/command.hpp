#pragma once

#include <optional>
#include <string>
#include <vector>

#include "bots/contest/match_flags.hpp"

namespace snake::bots {

/// The flags of `snake-bots contest`, as typed.
struct ContestFlags : MatchFlags {
  std::vector<std::string> entrants;
  std::optional<std::string> map;
  std::optional<std::string> round_ticks;
  std::optional<std::string> wait;
  std::string restarts = "3";
  std::optional<std::string> csv;
  std::optional<std::string> json;
  std::optional<std::string> out;
  bool no_replays = false;
  bool watch = false;
  bool keep_open = false;
  std::optional<std::string> host;
  std::optional<std::string> port;
  std::optional<std::string> url;
};

/// Runs the contest, and prints and saves its table. Throws if a flag is bad, or not every round is played.
void run_contest_command(const ContestFlags& flags);

}  // namespace snake::bots

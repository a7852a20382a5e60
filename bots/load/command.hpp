#pragma once

#include <optional>
#include <string>

namespace snake::bots {

/// The flags of `snake-bots load`, as typed.
struct LoadFlags {
  std::string url = "ws://127.0.0.1:8080/ws";
  std::string players = "40";
  std::string seconds = "20";
  std::optional<std::string> ramp;
  std::string feed = "delta";
  std::optional<std::string> mode;
  std::string persona = "bot";
  std::optional<std::string> room;
  std::optional<std::string> rooms;
  std::string threads = "1";
  bool blind = false;
  bool json = false;
  std::optional<std::string> report;
  bool find_limit = false;
  std::optional<std::string> up_to;
  std::optional<std::string> min_rate;
  std::optional<std::string> max_gap;
  std::optional<std::string> max_ack;
  std::optional<std::string> max_failures;
};

/// Runs the load test and prints its report. Returns the exit status: 0, or 2 if a threshold was missed, which
/// for --find-limit means that no run met them all.
/// Throws if a flag is bad, or no bot could join.
int run_load_command(const LoadFlags& flags);

}  // namespace snake::bots

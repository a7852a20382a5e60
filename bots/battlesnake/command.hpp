#pragma once

#include <optional>
#include <string>
#include <vector>

namespace snake::bots {

/// The flags of `snake-bots battlesnake`, as typed. The names and the keys belong to the snakes in the same order.
struct BattlesnakeFlags {
  std::vector<std::string> snakes{"http://127.0.0.1:8000"};
  std::vector<std::string> names;
  std::vector<std::string> keys;
  std::string url = "ws://127.0.0.1:8080/ws";
  std::optional<std::string> room;
  std::optional<std::string> ruleset;
  std::optional<std::string> bots;
  std::string wait = "15";
  std::string reconnect = "60";
  bool quiet = false;
};

/// Plays until Ctrl+C or the room's last round, and returns the exit status. Throws if it cannot begin.
int run_battlesnake_command(const BattlesnakeFlags& flags);

}  // namespace snake::bots

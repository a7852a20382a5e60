#pragma once

#include <map>
#include <memory>
#include <vector>

#include "common/protocol/mirror.hpp"
#include "server/matchmaking/room_config.hpp"
#include "tests/simulator/statistics.hpp"

namespace snake::simulator {

/// Checks the boards that the clients of one room are shown, against the rules and against each other.
class RoomChecker {
 public:
  RoomChecker(const RoomConfig& config, Statistics& statistics);

  /// Throws Violation if the board is impossible, or differs from another client's of the same tick and view.
  void inspect(const Mirror& mirror);
  /// The host has changed the settings.
  void reconfigure(const Settings& changed);
  /// A room that has emptied starts again from tick 0.
  void rewind(Tick to);

  const std::string code;
  Settings settings;
  Tick tick = 0;         ///< The tick of the newest update.
  Tick mirrored_at = 0;  ///< The last tick that a client of the delta feed read.
  Tick inspected_at = 0;

 private:
  struct SeenView {
    Rect view;
    std::uint64_t digest;
  };

  /// What a view of the whole board last showed.
  struct PastTick {
    Tick tick = -1;
    std::map<PlayerId, int> lengths;
    bool had_scissors = false;
  };

  void check_snakes(const Mirror& mirror);
  void check_lengths(const Mirror& mirror);
  void check_food(const Mirror& mirror);
  void check_reach_of_food(const Mirror& mirror);
  bool claim(Cell cell);

  Statistics* statistics_;
  std::int64_t* ticks_of_its_kind_;
  std::vector<SeenView> seen_views_;      // These are from the tick `inspected_at`.
  std::vector<std::int64_t> claimed_in_;  // For each cell, the last check that found something on it.
  std::int64_t checks_ = 0;
  PastTick past_;
};

}  // namespace snake::simulator

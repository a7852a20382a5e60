#pragma once

#include <cstdint>
#include <map>
#include <string>

namespace snake::simulator {

/// What a run came across, so that one which tried nothing cannot pass for one which found nothing.
struct Tally {
  std::int64_t ticks = 0;  ///< Of any room, in which some client's picture of the board was checked.
  std::int64_t updates = 0;
  std::int64_t comparisons = 0;  ///< Of two clients' pictures of the same view.
  std::map<std::string, std::int64_t> events;

  bool operator==(const Tally&) const = default;
};

}  // namespace snake::simulator

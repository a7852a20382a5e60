#pragma once

#include <chrono>
#include <memory>
#include <span>
#include <string_view>

#include "server/room/settings.hpp"

namespace snake {

class Match;

/// The part of a mode that is code: hooks around the steps of a tick. Each match has its own.
class Referee {
 public:
  virtual ~Referee() = default;

  /// The dead are off the board, and new food is not yet on it. This is where snakes are spawned.
  virtual void after_steps(Match& match) = 0;
};

/// The part of a mode that is data: one row of the table in modes.cpp.
struct Mode {
  std::string_view name;
  Grid grid;
  std::chrono::milliseconds tick;
  int bots;
  int max_players;
  int start_length;
  int cells_per_food;  ///< The board keeps one food for this many cells in play, and always at least one.
  std::unique_ptr<Referee> (*make_referee)();
};

std::span<const Mode> modes();
/// Throws BadInput, naming the modes.
const Mode& find_mode(std::string_view name);
Settings preset(const Mode& mode);

std::unique_ptr<Referee> arena_referee();

}  // namespace snake

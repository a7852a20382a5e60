#pragma once

#include <vector>

#include "common/game/spawn.hpp"

namespace snake {

/// A new snake on a map needs this many free cells in front of it.
inline constexpr int least_runway = 3;

/// Whether each snake has `least_runway` open cells ahead, which are ahead of no other.
bool has_safe_run_for_all(const Board& board);

/// Gives each of `count` snakes a straight lane of its own between the obstacles, with as long a runway as there is
/// space for. It ignores the snakes on the board. If even the least runway leaves too few lanes, it returns them all.
std::vector<SpawnPoint> spawn_points_in_lanes(const Board& board, int count, int length);

}  // namespace snake

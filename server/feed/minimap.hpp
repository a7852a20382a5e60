#pragma once

#include <string>

#include "common/game/board.hpp"

namespace snake {

/// The `minimap` message, which is the same size for any board.
std::string minimap_message(const Board& board);

}  // namespace snake

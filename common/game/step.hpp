#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/game/board.hpp"

namespace snake {

enum class Cause : std::uint8_t { wall, self, body, head };

struct Death {
  Snake snake;  ///< As it lay when it died.
  Cause cause = Cause::wall;
  std::optional<PlayerId> by;
};

/// Turns, moves and feeds every snake at once, and takes the dead off the board.
/// The result does not depend on the order of the snakes.
std::vector<Death> step(Board& board);

}  // namespace snake

#pragma once

#include <optional>
#include <span>

#include "common/game/board.hpp"

namespace snake {

/// Which of `ways` leaves the snake best off after its nearest rival's best reply; of equals, the first.
/// Nothing if each leads into a wall or a body.
std::optional<Direction> best_attack(const Board& board, const Snake& snake, Rect safe,
                                     std::span<const Direction> ways);

}  // namespace snake

#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "common/game/body.hpp"
#include "common/game/geometry.hpp"
#include "common/game/pickup.hpp"
#include "common/game/team.hpp"

namespace snake {

/// Identifies a player and their snake across lives. It is never negative.
using PlayerId = std::int32_t;
using Tick = std::int64_t;

struct Snake {
  PlayerId id = 0;
  Body body;
  Direction dir = Direction::right;
  int grow = 0;                   ///< Cells it has still to gain.
  std::optional<Direction> turn;  ///< The next step takes this turn and clears it.
  bool still = false;             ///< It neither turns nor moves, as in a countdown.
  bool stopped = false;           ///< A blocking wall held it in its last step.
  int earlier_length = 0;         ///< Its greatest length before a boost or a cut last shortened it.
  std::int64_t moves = 0;         ///< Cells its head has gained in this life.
  Team team = no_team;            ///< Teammates are as solid as anyone, and scissors do not cut them.
  Effects effects;

  Cell head() const { return body.head(); }
  int length() const { return body.size() + grow; }
  int greatest_length() const { return std::max(earlier_length, length()); }
  /// Call this before making the snake shorter.
  void remember_length() { earlier_length = greatest_length(); }
};

/// The longer snake ranks higher. Of two with the same length, the one with the lower id does.
inline bool outranks(const Snake& a, const Snake& b) {
  return a.length() != b.length() ? a.length() > b.length() : a.id < b.id;
}

inline bool points_at_neck(const Grid& grid, const Snake& snake, Direction dir) {
  return snake.body.size() > 1 && grid.next(snake.head(), dir) == snake.body[1];
}

}  // namespace snake

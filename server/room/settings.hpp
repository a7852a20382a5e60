#pragma once

#include <chrono>
#include <nlohmann/json_fwd.hpp>

#include "common/game/geometry.hpp"

namespace snake {

struct Mode;

/// What makes one room differ from another.
struct Settings {
  const Mode* mode = nullptr;
  Grid grid;
  std::chrono::milliseconds tick{};
  int bots = 0;  ///< House bots fill the board to this many snakes.
  int max_players = 0;
};

/// How far someone may go in choosing settings.
struct Allowance {
  int side;
  int players;
  int bots;
  std::chrono::milliseconds shortest_tick;
  std::chrono::milliseconds longest_tick;
};

/// For the server's own flags.
inline constexpr Allowance flag_allowance{Grid::max_side, 100'000, 10'000, std::chrono::milliseconds(10),
                                          std::chrono::seconds(10)};

/// The preset of the object's `mode`, changed by its other fields. Throws BadInput, which starts with the field's name.
Settings read_settings(const nlohmann::json& object, const Allowance& allowance);

}  // namespace snake

#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/game/board.hpp"

namespace snake {

/// A drawing of obstacles, in rows of equal length. `#` is an obstacle, and `.` is free.
struct Map {
  std::string name;  ///< Only a built-in map has one.
  std::vector<std::string> rows;
};

/// The files in common/game/maps, in the order of their names.
std::span<const Map> built_in_maps();

/// Splits a text file into rows. It drops a byte order mark, the spaces around each row, and empty lines at either end.
std::vector<std::string> split_map_rows(std::string_view text);

/// Stretches the drawing over the board, keeping its symmetry. A board that is too small to show it, because a passage
/// would close, gets no obstacles.
std::vector<Rect> obstacles_of(const Map& map, const Grid& grid);

/// Returns a free cell that cannot be reached from the largest free area, if there is one.
std::optional<Cell> find_sealed_pocket(const Board& board);

}  // namespace snake

#pragma once

#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <string_view>
#include <vector>

#include "common/game/map.hpp"

namespace snake {

/// A room's `map` setting: no map, a built-in one, a drawn one, or another built-in one in each round.
class MapChoice {
 public:
  static constexpr std::string_view none = "none";
  static constexpr std::string_view rotate = "rotate";
  static constexpr int max_drawn_side = 128;
  static constexpr std::size_t max_obstacles = 500;

  MapChoice() = default;
  /// Throws BadInput, with a message that lists the names.
  static MapChoice named(std::string_view name);
  /// Reads a name or a list of rows. Throws BadInput, with a message that gives the row and the reason.
  static MapChoice read(const nlohmann::json& value);

  bool is_none() const { return map_.name == none; }
  bool rotates() const { return map_.name == rotate; }
  bool is_drawn() const { return map_.name.empty(); }
  const Map& map() const { return map_; }

  /// Throws BadInput if a drawn map cannot be played on this board by snakes that start with this length.
  void check(const Grid& grid, int start_length) const;
  /// Throws BadInput unless a drawn map gives a safe run to each of this many snakes that start together.
  void check_lineup(const Grid& grid, int start_length, int snakes) const;
  /// If the map rotates, consecutive values of `turn` give different maps.
  std::vector<Rect> obstacles(const Grid& grid, std::uint64_t turn = 0) const;
  /// How many cells are left to play on. If the map rotates, this is the least of any round.
  int free_cells(const Grid& grid) const;

 private:
  explicit MapChoice(Map map) : map_(std::move(map)) {}

  Map map_{std::string(none), {}};
};

}  // namespace snake

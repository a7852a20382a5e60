#include "server/match/map_choice.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "common/game/lanes.hpp"
#include "common/json/fields.hpp"

namespace snake {
namespace {

std::vector<std::string> read_rows(const nlohmann::json& list) {
  std::string text;
  for (const nlohmann::json& row : list) {
    if (!row.is_string()) throw BadInput("map must be a name, or a list of rows of text");
    const auto& line = row.get_ref<const std::string&>();
    text += line;
    if (!line.ends_with('\n')) text += '\n';
  }
  return split_map_rows(text);
}

void check_shape(const std::vector<std::string>& rows) {
  for (std::size_t y = 0; y < rows.size(); ++y) {
    if (const std::size_t x = rows[y].find_first_not_of("#."); x != std::string::npos)
      throw BadInput(fmt::format("map row {} has something other than # or . in column {}", y + 1, x + 1));
    if (rows[y].size() != rows.front().size()) {
      throw BadInput(
          fmt::format("map row {} has {} cells, but row 1 has {}", y + 1, rows[y].size(), rows.front().size()));
    }
  }
  const auto is_side = [](std::ptrdiff_t side) { return side >= Grid::min_side && side <= MapChoice::max_drawn_side; };
  if (!is_side(std::ssize(rows)) || !is_side(std::ssize(rows.front()))) {
    throw BadInput(fmt::format("map must have from {0} to {1} rows, each of {0} to {1} cells", Grid::min_side,
                               MapChoice::max_drawn_side));
  }
}

/// The most free cells that lie in one straight line, once the drawing is stretched over the board.
int longest_straight(const Board& drawing, const Grid& grid) {
  const Grid& drawn = drawing.grid();
  int longest = 0;
  std::vector<int> down(drawn.width);
  for (int y = 0; y < drawn.height; ++y) {
    int across = 0;
    for (int x = 0; x < drawn.width; ++x) {
      across = drawing.is_free({x, y}) ? across + 1 : 0;
      down[x] = drawing.is_free({x, y}) ? down[x] + 1 : 0;
      longest = std::max({longest, across * grid.width / drawn.width, down[x] * grid.height / drawn.height});
    }
  }
  return longest;
}

}  // namespace

MapChoice MapChoice::named(std::string_view name) {
  std::vector<std::string_view> names;
  for (const Map& map : built_in_maps()) names.emplace_back(map.name);
  names.insert(names.end(), {rotate, none});
  const std::size_t index = choose(name, "map", names);
  return MapChoice(index < built_in_maps().size() ? built_in_maps()[index] : Map{std::string(names[index]), {}});
}

MapChoice MapChoice::read(const nlohmann::json& value) {
  if (value.is_string()) return named(value.get_ref<const std::string&>());
  if (!value.is_array()) throw BadInput("map must be a name, or a list of rows of text");
  std::vector<std::string> rows = read_rows(value);
  check_shape(rows);
  return MapChoice(Map{"", std::move(rows)});
}

void MapChoice::check(const Grid& grid, int start_length) const {
  if (!is_drawn()) return;
  Board drawing({static_cast<int>(map_.rows.front().size()), static_cast<int>(map_.rows.size()), grid.walls});
  const Grid& drawn = drawing.grid();
  if (grid.width < drawn.width || grid.height < drawn.height) {
    throw BadInput(fmt::format("map is {}×{}, which does not fit on a {}×{} board; leave out width and height",
                               drawn.width, drawn.height, grid.width, grid.height));
  }
  drawing.set_obstacles(obstacles(drawn));
  if (drawing.obstacles().size() > max_obstacles) {
    throw BadInput(fmt::format("map has too many separate obstacles by row {}; the most is {}",
                               drawing.obstacles()[max_obstacles].y + 1, max_obstacles));
  }
  if (3 * free_cells(drawn) < drawn.rect().area()) {
    const auto fullest =
        std::ranges::max_element(map_.rows, {}, [](const std::string& row) { return std::ranges::count(row, '#'); });
    throw BadInput(fmt::format("map has too little room: a third of its cells must be free, and row {} is the fullest",
                               fullest - map_.rows.begin() + 1));
  }
  if (const auto pocket = find_sealed_pocket(drawing)) {
    throw BadInput(fmt::format("map row {} has a sealed pocket in column {}, which no snake could reach", pocket->y + 1,
                               pocket->x + 1));
  }
  const int needed = std::min(start_length + least_runway, std::max(grid.width, grid.height));
  if (longest_straight(drawing, grid) < needed)
    throw BadInput(fmt::format("map has too little room: no row or column has {} free cells in a line", needed));
}

void MapChoice::check_lineup(const Grid& grid, int start_length, int snakes) const {
  if (!is_drawn()) return;
  Board board(grid);
  board.set_obstacles(obstacles(grid));
  const auto lanes = std::ssize(spawn_points_in_lanes(board, snakes, start_length));
  if (lanes >= snakes) return;
  throw BadInput(
      fmt::format("map has too little room: only {} of {} snakes could start with {} free cells in a line; "
                  "draw longer passages, or lower max_players and bots",
                  lanes, snakes, start_length + least_runway));
}

std::vector<Rect> MapChoice::obstacles(const Grid& grid, std::uint64_t turn) const {
  if (is_none()) return {};
  return obstacles_of(rotates() ? built_in_maps()[turn % built_in_maps().size()] : map_, grid);
}

int MapChoice::free_cells(const Grid& grid) const {
  int most_blocked = 0;
  for (std::size_t turn = 0; turn < (rotates() ? built_in_maps().size() : 1); ++turn) {
    int blocked = 0;
    for (const Rect obstacle : obstacles(grid, turn)) blocked += obstacle.area();
    most_blocked = std::max(most_blocked, blocked);
  }
  return grid.rect().area() - most_blocked;
}

}  // namespace snake

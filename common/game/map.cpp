#include "common/game/map.hpp"

#include <algorithm>

namespace snake {
namespace {

/// Marks the cells that are connected to a start, going round walls and obstacles but through snakes.
class Flood {
 public:
  explicit Flood(const Board& board) : board_(&board), reached_(board.grid().rect().area()) {}

  bool has_missed(Cell cell) const { return !board_->is_wall(cell) && !reached_[index(cell)]; }

  /// Returns how many cells this newly reaches.
  int spread_from(Cell start) {
    int count = 0;
    for (std::vector<Cell> waiting{start}; !waiting.empty();) {
      const Cell cell = waiting.back();
      waiting.pop_back();
      if (!has_missed(cell)) continue;
      reached_[index(cell)] = true;
      ++count;
      for (const Direction dir : all_directions) waiting.push_back(board_->grid().next(cell, dir));
    }
    return count;
  }

 private:
  std::size_t index(Cell cell) const { return (static_cast<std::size_t>(cell.y) * board_->grid().width) + cell.x; }

  const Board* board_;
  std::vector<bool> reached_;
};

/// Each run of `#` in a row is a rectangle, unless it continues the one above it.
std::vector<Rect> drawn_rects(const Map& map) {
  std::vector<Rect> rects;
  for (int y = 0; y < std::ssize(map.rows); ++y) {
    const std::string& row = map.rows[y];
    for (std::size_t start = row.find('#'); start != std::string::npos;) {
      const std::size_t end = std::min(row.find('.', start), row.size());
      const Rect run{static_cast<int>(start), y, static_cast<int>(end - start), 1};
      const auto above = std::ranges::find_if(
          rects, [&](Rect rect) { return rect.x == run.x && rect.width == run.width && rect.y + rect.height == y; });
      if (above == rects.end()) {
        rects.push_back(run);
      } else {
        ++above->height;
      }
      start = row.find('#', end);
    }
  }
  return rects;
}

/// Where a line between the drawing's cells falls on the board. The far half mirrors the near one, so that rounding
/// keeps a symmetric map symmetric.
int stretch(int line, int drawn, int side) {
  const auto rounded = [&](int from_edge) { return ((2 * from_edge * side) + drawn) / (2 * drawn); };
  return 2 * line <= drawn ? rounded(line) : side - rounded(drawn - line);
}

}  // namespace

std::span<const Map> built_in_maps() {
  static const std::vector<Map> maps{
#include "common/game/built_in_maps.inc"
  };
  return maps;
}

std::vector<std::string> split_map_rows(std::string_view text) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  std::vector<std::string> rows;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
    std::string_view row = text.substr(0, end);
    text.remove_prefix(std::min(text.size(), end + (text.substr(end).starts_with("\r\n") ? 2 : 1)));
    row.remove_prefix(std::min(row.size(), row.find_first_not_of(" \t")));
    row = row.substr(0, row.find_last_not_of(" \t") + 1);
    if (!row.empty() || !rows.empty()) rows.emplace_back(row);
  }
  while (!rows.empty() && rows.back().empty()) rows.pop_back();
  return rows;
}

std::vector<Rect> obstacles_of(const Map& map, const Grid& grid) {
  const auto across = static_cast<int>(map.rows.front().size());
  const auto down = static_cast<int>(map.rows.size());
  std::vector<Rect> obstacles;
  for (const Rect drawn : drawn_rects(map)) {
    const int x = stretch(drawn.x, across, grid.width);
    const int y = stretch(drawn.y, down, grid.height);
    const Rect rect{x, y, stretch(drawn.x + drawn.width, across, grid.width) - x,
                    stretch(drawn.y + drawn.height, down, grid.height) - y};
    if (rect.width > 0 && rect.height > 0) obstacles.push_back(rect);
  }
  if (grid.width >= across && grid.height >= down) return obstacles;

  Board shrunk(grid);
  shrunk.set_obstacles(obstacles);
  if (find_sealed_pocket(shrunk)) obstacles.clear();
  return obstacles;
}

std::optional<Cell> find_sealed_pocket(const Board& board) {
  Flood flood(board);
  std::optional<Cell> largest;
  std::optional<Cell> pocket;
  int most = 0;
  for (int y = 0; y < board.grid().height; ++y) {
    for (int x = 0; x < board.grid().width; ++x) {
      if (!flood.has_missed({x, y})) continue;
      const int size = flood.spread_from({x, y});
      pocket = size > most ? std::exchange(largest, Cell{x, y}) : Cell{x, y};
      most = std::max(most, size);
    }
  }
  return pocket;
}

}  // namespace snake

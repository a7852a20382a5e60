#include "common/game/lanes.hpp"

#include <cstdint>
#include <set>
#include <utility>

namespace snake {
namespace {

/// Cuts the free cells into straight lanes that do not cross.
class LaneCutter {
 public:
  LaneCutter(const Board& board, int length, int runway)
      : board_(&board), length_(length), runway_(runway), taken_(board.grid().rect().area()) {}

  std::vector<SpawnPoint> cut(Direction first, Direction second) && {
    cut_along(first);
    cut_along(second);
    return std::move(points_);
  }

 private:
  /// `dir` is right, for the rows, or down, for the columns.
  void cut_along(Direction dir) {
    const Grid& grid = board_->grid();
    const bool across = dir == Direction::right;
    const int lines = across ? grid.height : grid.width;
    const int span = across ? grid.width : grid.height;
    for (int line = 0; line < lines; ++line) {
      const auto cell_at = [&](int i) { return across ? Cell{i, line} : Cell{line, i}; };
      for (int last = 0, first = 0; last < span; ++last) {
        if (board_->is_wall(cell_at(last)) || taken_[index(cell_at(last))]) first = last + 1;
        if (last - first + 1 < length_ + runway_) continue;
        // Each snake faces the middle of the board.
        points_.push_back(first + last < span ? SpawnPoint{cell_at(last - runway_), dir}
                                              : SpawnPoint{cell_at(first + runway_), opposite(dir)});
        for (; first <= last; ++first) taken_[index(cell_at(first))] = true;
      }
    }
  }

  int index(Cell cell) const { return (cell.y * board_->grid().width) + cell.x; }

  const Board* board_;
  int length_;
  int runway_;
  std::vector<bool> taken_;
  std::vector<SpawnPoint> points_;
};

std::vector<SpawnPoint> spread_evenly(const std::vector<SpawnPoint>& points, std::int64_t count) {
  std::vector<SpawnPoint> chosen;
  chosen.reserve(count);
  for (std::int64_t i = 0; i < count; ++i) chosen.push_back(points[((2 * i) + 1) * std::ssize(points) / (2 * count)]);
  return chosen;
}

}  // namespace

bool has_safe_run_for_all(const Board& board) {
  std::set<Cell> ahead;
  for (const Snake& snake : board.snakes()) {
    Cell cell = snake.head();
    for (int i = 0; i < least_runway; ++i) {
      cell = board.grid().next(cell, snake.dir);
      if (!board.is_open(cell) || !ahead.insert(cell).second) return false;
    }
  }
  return true;
}

std::vector<SpawnPoint> spawn_points_in_lanes(const Board& board, int count, int length) {
  std::vector<SpawnPoint> most;
  for (int runway = spawn_runway; runway >= least_runway; --runway) {
    for (const auto& [first, second] :
         {std::pair(Direction::right, Direction::down), std::pair(Direction::down, Direction::right)}) {
      std::vector<SpawnPoint> points = LaneCutter(board, length, runway).cut(first, second);
      if (std::ssize(points) >= count) return spread_evenly(points, count);
      if (points.size() > most.size()) most = std::move(points);
    }
  }
  return most;
}

}  // namespace snake

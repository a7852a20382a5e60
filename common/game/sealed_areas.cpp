#include "common/game/sealed_areas.hpp"

#include <algorithm>

#include "common/game/board.hpp"

namespace snake {
namespace {

/// Where the walls and the obstacles in play begin and end along one axis, in order.
std::vector<int> edges_along(const Board& board, int Rect::* start, int Rect::* size) {
  const Rect bounds = board.bounds();
  const int first = bounds.*start;
  const int last = first + bounds.*size;
  std::vector<int> edges{first, last};
  for (const Rect obstacle : board.obstacles()) {
    edges.push_back(std::clamp(obstacle.*start, first, last));
    edges.push_back(std::clamp(obstacle.*start + obstacle.*size, first, last));
  }
  std::ranges::sort(edges);
  edges.erase(std::ranges::unique(edges).begin(), edges.end());
  return edges;
}

int interval_of(const std::vector<int>& edges, int position) {
  return static_cast<int>(std::ranges::upper_bound(edges, position) - edges.begin()) - 1;
}

}  // namespace

SealedAreas::SealedAreas(const Board& board)
    : bounds_(board.bounds()),
      column_edges_(edges_along(board, &Rect::x, &Rect::width)),
      row_edges_(edges_along(board, &Rect::y, &Rect::height)),
      blocks_{0, 0, static_cast<int>(column_edges_.size()) - 1, static_cast<int>(row_edges_.size()) - 1} {
  for (int y = 0; y < blocks_.height; ++y) {
    for (int x = 0; x < blocks_.width; ++x) sealed_.push_back(!board.is_wall({column_edges_[x], row_edges_[y]}));
  }
  for (const Snake& snake : board.snakes()) {
    if (bounds_.contains(snake.head())) open_from(block_of(snake.head()));
  }
  for (int i = 0; i < blocks_.area(); ++i) {
    if (sealed_[i]) areas_.push_back(cells_of({i % blocks_.width, i / blocks_.width}));
  }
}

Cell SealedAreas::block_of(Cell cell) const {
  return {interval_of(column_edges_, cell.x), interval_of(row_edges_, cell.y)};
}

Rect SealedAreas::cells_of(Cell block) const {
  const int x = column_edges_[block.x];
  const int y = row_edges_[block.y];
  return {x, y, column_edges_[block.x + 1] - x, row_edges_[block.y + 1] - y};
}

bool SealedAreas::is_in_sealed_block(Cell cell) const {
  return bounds_.contains(cell) && sealed_[index_of(block_of(cell))];
}

void SealedAreas::open_from(Cell start) {
  for (std::vector<Cell> waiting{start}; !waiting.empty();) {
    const Cell block = waiting.back();
    waiting.pop_back();
    if (!blocks_.contains(block) || !sealed_[index_of(block)]) continue;
    sealed_[index_of(block)] = false;
    for (const Direction dir : all_directions) waiting.push_back(block + dir);
  }
}

}  // namespace snake

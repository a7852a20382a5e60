#include "common/game/food.hpp"

namespace snake {
namespace {

/// After this many misses in a row the board is nearly full, and listing its free cells is quicker than trying more.
constexpr int random_food_tries = 64;

bool add_food_at_random(Board& board, Random& random) {
  for (int i = 0; i < random_food_tries; ++i) {
    const Cell cell = random.cell_in(board.bounds());
    if (board.has_space_for_food(cell)) {
      board.add_food(cell);
      return true;
    }
  }
  return false;
}

std::vector<Cell> free_cells(const Board& board) {
  std::vector<Cell> cells;
  const Rect bounds = board.bounds();
  for (int y = bounds.y; y < bounds.y + bounds.height; ++y) {
    for (int x = bounds.x; x < bounds.x + bounds.width; ++x) {
      if (board.has_space_for_food({x, y})) cells.push_back({x, y});
    }
  }
  return cells;
}

}  // namespace

void top_up_food(Board& board, Random& random, int amount) {
  while (board.food_count() < amount && add_food_at_random(board, random)) {
  }
  if (board.food_count() >= amount) return;

  std::vector<Cell> cells = free_cells(board);
  while (board.food_count() < amount && !cells.empty()) {
    std::swap(cells[random.below(static_cast<int>(cells.size()))], cells.back());
    board.add_food(cells.back());
    cells.pop_back();
  }
}

std::vector<Cell> leave_remains(Board& board, const Snake& dead, int limit) {
  std::vector<Cell> remains;
  for (int i = 1; i < dead.body.size() && board.food_count() < limit; i += 2) {
    const Cell cell = dead.body[i];
    if (!board.bounds().contains(cell) || !board.has_space_for_food(cell)) continue;
    board.add_food(cell);
    remains.push_back(cell);
  }
  return remains;
}

}  // namespace snake

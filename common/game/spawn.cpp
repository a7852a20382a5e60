#include "common/game/spawn.hpp"

#include <algorithm>
#include <vector>

namespace snake {
namespace {

constexpr int spot_guesses = 24;
constexpr int window_side = 128;
/// A guess wants more runway than safety needs: a newcomer who faces a wall 8 cells off has under a second.
constexpr int ample_runway = 20;
constexpr int far = spawn_clearance + 1;

int runway(const Board& board, Spot spot, int most) {
  int open = 0;
  for (Cell cell = board.grid().next(spot.head, spot.dir); open < most && board.is_open(cell);
       cell = board.grid().next(cell, spot.dir)) {
    ++open;
  }
  return open;
}

/// Calls `visit(cell, distance)` for each cell of the board within the clearance of `centre`.
template <class Visit>
void around(const Grid& grid, Cell centre, Visit visit) {
  const int reach_x = std::min(spawn_clearance, grid.width - 1);
  const int reach_y = std::min(spawn_clearance, grid.height - 1);
  for (int dy = -reach_y; dy <= reach_y; ++dy) {
    for (int dx = -reach_x; dx <= reach_x; ++dx) {
      const Cell cell = grid.wrapped({centre.x + dx, centre.y + dy});
      if (grid.rect().contains(cell)) visit(cell, std::max(std::abs(dx), std::abs(dy)));
    }
  }
}

bool is_head(const Board& board, Cell cell) {
  const auto id = board.snake_at(cell);
  return id && board.find(*id)->head() == cell;
}

std::optional<Spot> guess_safe_spot(const Board& board, Random& random, int length) {
  for (int i = 0; i < spot_guesses; ++i) {
    const Spot spot{random.cell_in(board.bounds()), all_directions[random.below(4)]};
    if (!fits(board, spot, length) || runway(board, spot, ample_runway) < ample_runway) continue;
    bool alone = true;
    around(board.grid(), spot.head, [&](Cell cell, int) { alone = alone && !is_head(board, cell); });
    if (alone) return spot;
  }
  return std::nullopt;
}

Rect random_window(Rect bounds, Random& random) {
  const int width = std::min(bounds.width, window_side);
  const int height = std::min(bounds.height, window_side);
  const Cell corner = random.cell_in({bounds.x, bounds.y, bounds.width - width + 1, bounds.height - height + 1});
  return {corner.x, corner.y, width, height};
}

/// For each cell of the window, row by row, the distance to the nearest head, up to `far`.
std::vector<int> head_distances(const Board& board, Rect window) {
  std::vector<int> distances(window.area(), far);
  for (const Snake& snake : board.snakes()) {
    const Cell gap = board.grid().gap(snake.head(), window.centre());
    if (gap.x > (window.width / 2) + far || gap.y > (window.height / 2) + far) continue;
    around(board.grid(), snake.head(), [&](Cell cell, int distance) {
      if (!window.contains(cell)) return;
      int& nearest = distances[((cell.y - window.y) * window.width) + cell.x - window.x];
      nearest = std::min(nearest, distance);
    });
  }
  return distances;
}

std::optional<Spot> safest_spot(const Board& board, Random& random, int length) {
  const Rect window = random_window(board.bounds(), random);
  const std::vector<int> distances = head_distances(board, window);
  const int start = random.below(window.area());
  std::optional<Spot> best;
  int best_safety = -1;
  for (int i = 0; i < window.area() && best_safety < spawn_runway * far; ++i) {
    const int index = (start + i) % window.area();
    if (spawn_runway * distances[index] <= best_safety) continue;
    for (const Direction dir : all_directions) {
      const Spot spot{{window.x + (index % window.width), window.y + (index / window.width)}, dir};
      if (!fits(board, spot, length)) continue;
      const int safety = runway(board, spot, spawn_runway) * distances[index];
      if (safety <= best_safety) continue;
      best = spot;
      best_safety = safety;
    }
  }
  return best;
}

}  // namespace

std::optional<Spot> find_spot(const Board& board, Random& random, int length) {
  const auto spot = guess_safe_spot(board, random, length);
  return spot ? spot : safest_spot(board, random, length);
}

std::vector<Spot> fair_spots(const Grid& grid, int count, int length) {
  int columns = 2;
  while (columns * columns * grid.height < count * grid.width && columns < count) columns += 2;
  std::vector<Spot> spots;
  for (int i = 0; i < count; ++i) {
    // The right half is the left half turned round, so neither side has the better start.
    const bool left = i % columns < columns / 2;
    const int column = left ? i % columns : columns - 1 - (i % columns);
    const int x = std::max(length - 1, ((2 * column) + 1) * grid.width / (2 * columns));
    const int y = ((left ? i : count - 1 - i) + 1) * grid.height / (count + 1);
    spots.push_back(left ? Spot{{x, y}, Direction::right}
                         : Spot{{grid.width - 1 - x, grid.height - 1 - y}, Direction::left});
  }
  return spots;
}

bool fits(const Board& board, Spot spot, int length) {
  Cell cell = spot.head;
  for (int i = 0; i < length; ++i, cell = board.grid().next(cell, opposite(spot.dir))) {
    const bool lapped = i > 0 && cell == spot.head;
    if (lapped || !board.bounds().contains(cell) || !board.is_free(cell)) return false;
  }
  return true;
}

Snake snake_on(const Grid& grid, Spot spot, PlayerId id, int length) {
  std::vector<Cell> cells{spot.head};
  while (std::ssize(cells) < length) cells.push_back(grid.next(cells.back(), opposite(spot.dir)));
  return {.id = id, .body = Body(cells), .dir = spot.dir};
}

}  // namespace snake

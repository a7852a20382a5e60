#include "common/game/spawn.hpp"

#include <algorithm>
#include <vector>

namespace snake {
namespace {

constexpr int random_tries = 24;
constexpr int window_side = 128;
/// A random point must have more runway than the minimum, since a wall 8 cells away leaves under a second to react.
constexpr int preferred_runway = 20;
constexpr int far = spawn_clearance + 1;

int runway(const Board& board, SpawnPoint point, int limit) {
  int open = 0;
  for (Cell cell = board.grid().next(point.head, point.dir); open < limit && board.is_open(cell);
       cell = board.grid().next(cell, point.dir)) {
    ++open;
  }
  return open;
}

/// Calls `visit(cell, distance)` for each cell of the board within the clearance of `centre`.
template <class Visit>
void for_each_cell_near(const Grid& grid, Cell centre, Visit visit) {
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

std::optional<SpawnPoint> try_random_points(const Board& board, Random& random, int length) {
  for (int i = 0; i < random_tries; ++i) {
    const SpawnPoint point{random.cell_in(board.bounds()), all_directions[random.below(4)]};
    if (!fits(board, point, length) || runway(board, point, preferred_runway) < preferred_runway) continue;
    bool alone = true;
    for_each_cell_near(board.grid(), point.head, [&](Cell cell, int) { alone = alone && !is_head(board, cell); });
    if (alone) return point;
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
    for_each_cell_near(board.grid(), snake.head(), [&](Cell cell, int distance) {
      if (!window.contains(cell)) return;
      int& nearest = distances[((cell.y - window.y) * window.width) + cell.x - window.x];
      nearest = std::min(nearest, distance);
    });
  }
  return distances;
}

std::optional<SpawnPoint> safest_point(const Board& board, Random& random, int length) {
  const Rect window = random_window(board.bounds(), random);
  const std::vector<int> distances = head_distances(board, window);
  const int start = random.below(window.area());
  std::optional<SpawnPoint> best;
  // A map may have many places where a snake fits with its nose against an obstacle.
  int best_safety = board.obstacles().empty() ? -1 : 0;
  for (int i = 0; i < window.area() && best_safety < spawn_runway * far; ++i) {
    const int index = (start + i) % window.area();
    if (spawn_runway * distances[index] <= best_safety) continue;
    for (const Direction dir : all_directions) {
      const SpawnPoint point{{window.x + (index % window.width), window.y + (index / window.width)}, dir};
      if (!fits(board, point, length)) continue;
      const int safety = runway(board, point, spawn_runway) * distances[index];
      if (safety <= best_safety) continue;
      best = point;
      best_safety = safety;
    }
  }
  return best;
}

}  // namespace

std::optional<SpawnPoint> find_spawn_point(const Board& board, Random& random, int length) {
  const auto point = try_random_points(board, random, length);
  return point ? point : safest_point(board, random, length);
}

std::vector<SpawnPoint> fair_spawn_points(const Grid& grid, int count, int length) {
  int columns = 2;
  while (columns * columns * grid.height < count * grid.width && columns < count) columns += 2;
  std::vector<SpawnPoint> spots;
  for (int i = 0; i < count; ++i) {
    // The right half is the left half turned round, so neither side has the better start.
    const bool left = i % columns < columns / 2;
    const int column = left ? i % columns : columns - 1 - (i % columns);
    const int x = std::max(length - 1, ((2 * column) + 1) * grid.width / (2 * columns));
    const int y = ((left ? i : count - 1 - i) + 1) * grid.height / (count + 1);
    spots.push_back(left ? SpawnPoint{{x, y}, Direction::right}
                         : SpawnPoint{{grid.width - 1 - x, grid.height - 1 - y}, Direction::left});
  }
  return spots;
}

namespace {

constexpr int max_shift = 12;
constexpr int first_moves = 4;

/// Whether a snake will go through this cell in its first moves.
bool is_ahead_of_snake(const Board& board, Cell cell) {
  const Grid& grid = board.grid();
  for (const Direction dir : all_directions) {
    Cell behind = cell;
    for (int i = 0; i < first_moves; ++i) {
      behind = grid.next(behind, opposite(dir));
      if (!grid.rect().contains(behind)) break;
      if (is_head(board, behind) && board.find(*board.snake_at(behind))->dir == dir) return true;
    }
  }
  return false;
}

bool is_clear(const Board& board, SpawnPoint point, int length) {
  if (!fits(board, point, length) || runway(board, point, spawn_runway) < spawn_runway) return false;
  Cell cell = make_snake(board.grid(), point, 0, length).body.tail();
  for (int i = 0; i < length + first_moves; ++i, cell = board.grid().next(cell, point.dir)) {
    if (is_ahead_of_snake(board, cell)) return false;
  }
  return true;
}

}  // namespace

std::optional<SpawnPoint> clear_point_near(const Board& board, SpawnPoint wanted, int length) {
  const int sign = wanted.dir == Direction::right ? 1 : -1;
  const Direction side = sign > 0 ? Direction::down : Direction::up;
  for (int shift = 0; shift <= max_shift; ++shift) {
    for (const Direction dir : {wanted.dir, side, opposite(side), opposite(wanted.dir)}) {
      for (int dx = -shift; dx <= shift; ++dx) {
        for (const int dy : {shift - std::abs(dx), std::abs(dx) - shift}) {
          const SpawnPoint point{{wanted.head.x + (sign * dx), wanted.head.y + (sign * dy)}, dir};
          if (is_clear(board, point, length)) return point;
        }
      }
    }
  }
  return std::nullopt;
}

bool fits(const Board& board, SpawnPoint point, int length) {
  Cell cell = point.head;
  for (int i = 0; i < length; ++i, cell = board.grid().next(cell, opposite(point.dir))) {
    const bool lapped = i > 0 && cell == point.head;
    if (lapped || !board.bounds().contains(cell) || !board.is_free(cell)) return false;
  }
  return true;
}

Snake make_snake(const Grid& grid, SpawnPoint point, PlayerId id, int length) {
  std::vector<Cell> cells{point.head};
  while (std::ssize(cells) < length) cells.push_back(grid.next(cells.back(), opposite(point.dir)));
  return {.id = id, .body = Body(cells), .dir = point.dir};
}

}  // namespace snake

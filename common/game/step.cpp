#include "common/game/step.hpp"

#include <algorithm>
#include <bit>
#include <boost/container/small_vector.hpp>
#include <span>
#include <utility>

#include "common/game/powerups.hpp"

namespace snake {
namespace {

/// A step in a small room allocates nothing for these.
template <class Item>
using StepList = boost::container::small_vector<Item, 32>;

struct Move {
  Snake* snake;
  Cell from;
  Cell to;
};

struct Collision {
  PlayerId id;
  Cause cause;
  std::optional<PlayerId> by;
};

/// Finds the moves that end on a cell: a chained hash table in two arrays, so that a step allocates nothing per snake.
class Arrivals {
 public:
  explicit Arrivals(std::span<const Move> moves)
      : moves_(moves), first_(std::bit_ceil((4 * moves.size()) + 1), none), next_(moves.size()) {
    for (int i = 0; i < std::ssize(moves); ++i) next_[i] = std::exchange(first_[bucket(moves[i].to)], i);
  }

  template <class Visit>
  void at(Cell cell, Visit visit) const {
    for (int i = first_[bucket(cell)]; i != none; i = next_[i]) {
      if (moves_[i].to == cell) visit(moves_[i]);
    }
  }

 private:
  static constexpr int none = -1;

  std::size_t bucket(Cell cell) const {
    const auto key = (static_cast<std::uint64_t>(cell.y) * Grid::max_side) + cell.x;
    return ((key * 0x9e3779b97f4a7c15) >> 32) & (first_.size() - 1);
  }

  std::span<const Move> moves_;
  StepList<int> first_;
  StepList<int> next_;
};

/// Says which snakes take part in a step. The others stay as they are, and can be hit.
class Movers {
 public:
  Movers() = default;
  explicit Movers(std::span<const PlayerId> ids) : only_(std::in_place, ids.begin(), ids.end()) {
    std::ranges::sort(*only_);
  }

  bool include(const Snake& snake) const {
    return !snake.still && (!only_ || std::ranges::binary_search(*only_, snake.id));
  }

 private:
  std::optional<std::vector<PlayerId>> only_;
};

void turn_snakes(Board& board, const Movers& movers) {
  for (Snake& snake : board.snakes()) {
    const auto turn = std::exchange(snake.turn, std::nullopt);
    if (turn && movers.include(snake) && !points_at_neck(board.grid(), snake, *turn)) snake.dir = *turn;
  }
}

std::vector<Collision> find_wall_hits(const Board& board, const Movers& movers) {
  std::vector<Collision> collisions;
  const Grid grid = board.grid();
  if (grid.walls == Walls::block || (grid.walls == Walls::wrap && board.obstacles().empty())) return collisions;
  for (const Snake& snake : board.snakes()) {
    if (movers.include(snake) && board.is_wall(grid.next(snake.head(), snake.dir))) {
      collisions.push_back({snake.id, Cause::wall, std::nullopt});
    }
  }
  return collisions;
}

StepList<Move> move_snakes(Board& board, const Movers& movers) {
  StepList<Move> moves;
  moves.reserve(board.snakes().size());
  for (Snake& snake : board.snakes()) {
    if (!movers.include(snake)) continue;
    const Move move{&snake, snake.head(), board.grid().next(snake.head(), snake.dir)};
    snake.stopped = board.is_wall(move.to);
    if (snake.stopped) continue;
    if (snake.grow > 0) {
      --snake.grow;
    } else {
      board.drop_tail(snake);
    }
    snake.body.push_head(move.to);
    ++snake.moves;
    moves.push_back(move);
  }
  return moves;
}

void feed_snakes(Board& board, std::span<const Move> moves) {
  std::vector<Cell> meals;
  std::vector<Snake*> magnets;
  for (const Move& move : moves) {
    if (board.has_food(move.to)) {
      ++move.snake->grow;
      if (const Pickup* pickup = board.pickup_at(move.to)) take_pickup(*move.snake, *pickup);
      meals.push_back(move.to);
    }
    if (move.snake->effects.has(Power::magnet)) magnets.push_back(move.snake);
  }
  for (const Cell meal : meals) board.remove_food(meal);
  attract_food(board, magnets);
}

/// A snake that survives by cutting a rival adds to `cuts`.
std::optional<Collision> find_collision(const Board& board, const Arrivals& arrivals, const Move& move,
                                        std::vector<Cut>& cuts) {
  const Snake& snake = *move.snake;
  auto struck = board.snake_at(move.to);
  if (struck == snake.id) return Collision{snake.id, Cause::self, std::nullopt};

  const Snake* rival = nullptr;
  const auto meet = [&](const Move& other) {
    if (other.snake != &snake && (rival == nullptr || outranks(*other.snake, *rival))) rival = other.snake;
  };
  arrivals.at(move.to, meet);
  arrivals.at(move.from, [&](const Move& other) {
    if (other.from != move.to) return;
    meet(other);
    struck.reset();  // Two heads that swap cells have met; neither has hit the other's neck.
  });

  if (struck && !can_cut(snake, *board.find(*struck), move.to)) return Collision{snake.id, Cause::body, struck};
  if (rival != nullptr && rival->length() >= snake.length()) return Collision{snake.id, Cause::head, rival->id};
  if (struck) cuts.push_back({snake.id, *struck, move.to});
  return std::nullopt;
}

std::vector<Collision> find_collisions(const Board& board, std::span<const Move> moves, std::vector<Cut>& cuts) {
  const Arrivals arrivals(moves);
  std::vector<Collision> collisions;
  for (const Move& move : moves) {
    if (const auto collision = find_collision(board, arrivals, move, cuts)) collisions.push_back(*collision);
  }
  return collisions;
}

void remove_dead(Board& board, std::span<const Collision> collisions, std::vector<Death>& deaths) {
  for (const Collision& collision : collisions)
    deaths.push_back({board.remove_snake(collision.id), collision.cause, collision.by});
}

std::vector<Death> run_step(Board& board, const Movers& movers) {
  std::vector<Death> deaths;
  turn_snakes(board, movers);
  remove_dead(board, find_wall_hits(board, movers), deaths);
  const StepList<Move> made = move_snakes(board, movers);
  const std::span<const Move> moves(made.data(), made.size());
  feed_snakes(board, moves);
  std::vector<Cut> cuts;
  remove_dead(board, find_collisions(board, moves, cuts), deaths);
  const std::vector<Cell> severed = apply_cuts(board, cuts);
  for (const Snake& snake : board.snakes()) board.claim_head(snake);
  for (const Cell cell : severed) {
    if (board.bounds().contains(cell)) board.add_food(cell);
  }
  return deaths;
}

}  // namespace

std::vector<Death> step(Board& board) { return run_step(board, Movers()); }

std::vector<Death> step(Board& board, std::span<const PlayerId> movers) { return run_step(board, Movers(movers)); }

}  // namespace snake

#include "common/ai/territory_map.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <utility>

#include "common/ai/local_search.hpp"

namespace snake {
namespace {

constexpr int span = (2 * TerritoryMap::sight) + 1;

/// With wrapping walls the window is no larger than the board, so that no cell appears in it twice.
Rect window_around(Cell head, const Board& board) {
  const Grid& grid = board.grid();
  if (grid.walls == Walls::wrap) {
    const int width = std::min(span, grid.width);
    const int height = std::min(span, grid.height);
    return {head.x - (width / 2), head.y - (height / 2), width, height};
  }
  const int left = std::max(0, head.x - TerritoryMap::sight);
  const int top = std::max(0, head.y - TerritoryMap::sight);
  return {left, top, std::min(grid.width, head.x + TerritoryMap::sight + 1) - left,
          std::min(grid.height, head.y + TerritoryMap::sight + 1) - top};
}

}  // namespace

TerritoryMap::TerritoryMap(const Board& board, const Snake& snake, Rect safe)
    : board_(&board), snake_(&snake), window_(window_around(snake.head(), board)) {
  const Grid grid = board.grid();
  if (grid.walls == Walls::wrap)
    wrap_period_ = {grid.width <= span ? grid.width : 0, grid.height <= span ? grid.height : 0};

  read_window(safe);
}

/// Most cells are free, so each row is first reduced to a bit for each cell, and only the others are looked at again.
void TerritoryMap::read_window(Rect safe) {
  const Board& board = *board_;
  const Rect bounds = board.bounds();
  const int width = window_.width;
  std::array<int, span> columns{};
  std::uint32_t safe_columns = 0;
  std::uint32_t columns_in_play = 0;
  for (int x = 0; x < width; ++x) {
    columns[x] = board.grid().wrapped({window_.x + x, window_.y}).x;
    if (safe.contains({columns[x], safe.y})) safe_columns |= 1U << x;
    if (bounds.contains({columns[x], bounds.y})) columns_in_play |= 1U << x;
  }

  for (int y = 0; y < window_.height; ++y) {
    const int row = board.grid().wrapped({window_.x, window_.y + y}).y;
    std::uint32_t taken = 0;
    for (int x = 0; x < width; ++x) taken |= static_cast<std::uint32_t>(!board.is_free({columns[x], row})) << x;
    if (safe.contains({safe.x, row})) safe_.add_row(y, safe_columns);
    if (bounds.contains({bounds.x, row})) opens_at_step_[0].add_row(y, columns_in_play & ~taken);
    for (; taken != 0; taken &= taken - 1) {
      const int x = std::countr_zero(taken);
      add_taken_cell({columns[x], row}, {x, y});
    }
  }
  food_ = food_ & safe_;
}

void TerritoryMap::add_taken_cell(Cell cell, Cell position) {
  if (const auto id = board_->snake_at(cell)) {
    add_snake_cell(*id == snake_->id ? *snake_ : *board_->find(*id), cell);
  } else if (board_->has_food(cell) && board_->bounds().contains(cell)) {
    opens_at_step_[0].add(position);
    food_.add(position);
  }
}

std::optional<Cell> TerritoryMap::to_window(Cell cell) const {
  const Cell position = board_->grid().wrapped({cell.x - window_.x, cell.y - window_.y});
  return Rect{0, 0, window_.width, window_.height}.contains(position) ? std::optional(position) : std::nullopt;
}

void TerritoryMap::add_snake_cell(const Snake& owner, Cell cell) {
  if (owner.still) return;
  if (cell == owner.body.tail()) add_tail(owner);
  if (cell != owner.head() || owner.id == snake_->id) return;
  if (are_teammates(owner.team, snake_->team)) {
    add_steps(teammates_, owner);
  } else {
    add_rival_head(owner);
  }
}

void TerritoryMap::add_rival_head(const Snake& rival) {
  const auto distance = [&](const Snake& other) { return steps_between(board_->grid(), other.head(), snake_->head()); };
  const Snake* other = nearest_rival_ == nullptr || distance(rival) < distance(*nearest_rival_)
                           ? std::exchange(nearest_rival_, &rival)
                           : &rival;
  if (other != nullptr) add_steps(other->length() < snake_->length() ? weaker_ : stronger_, *other);
}

void TerritoryMap::add_tail(const Snake& owner) {
  // A snake that a blocking wall holds keeps its tail where it is.
  const bool may_stop =
      board_->grid().walls == Walls::block && owner.id != snake_->id &&
      std::ranges::any_of(all_directions, [&](Direction dir) { return board_->is_wall(owner.head() + dir); });
  int step = owner.grow + (may_stop ? 1 : 0);
  for (int i = owner.body.size() - 1; i >= 0 && step < horizon; --i, ++step) {
    const auto position = to_window(owner.body[i]);
    if (!position) return;
    if (board_->bounds().contains(owner.body[i])) opens_at_step_[step].add(*position);
  }
}

void TerritoryMap::add_steps(Bitboard& cells, const Snake& rival) const {
  for (const Direction dir : all_directions) {
    if (const auto position = to_window(board_->grid().next(rival.head(), dir))) cells.add(*position);
  }
}

bool TerritoryMap::can_enter(Cell cell) const {
  const auto position = to_window(cell);
  return position && opens_at_step_[0].has(*position);
}

RaceOutcome TerritoryMap::race(Cell cell, std::optional<Cell> reply) const {
  Bitboard stronger = stronger_;
  Bitboard weaker = weaker_;
  if (nearest_rival_ != nullptr) {
    Bitboard& side = nearest_rival_->length() < snake_->length() ? weaker : stronger;
    if (reply) {
      side.add(*to_window(*reply));
    } else {
      add_steps(side, *nearest_rival_);
    }
  }

  Bitboard unclaimed = opens_at_step_[0];
  const auto claim = [&](const Bitboard& cells) {
    const Bitboard gained = cells & unclaimed;
    unclaimed -= gained;
    return gained;
  };
  Bitboard front;
  front.add(*to_window(cell));
  Bitboard own = claim(front);
  stronger = claim(stronger);
  weaker = claim(weaker);
  const bool any_stronger = !stronger.empty();
  const bool any_weaker = !weaker.empty();
  const bool in_team = snake_->team != no_team;
  Bitboard teammates = in_team ? claim(teammates_) : Bitboard();

  RaceOutcome outcome{.steps_to_safety = horizon, .steps_to_food = horizon};
  for (int step = 1; step < horizon; ++step) {
    if (!front.empty()) outcome.steps_lived = step;
    if (step < outcome.steps_to_food && !(front & food_).empty()) outcome.steps_to_food = step;
    if (step < outcome.steps_to_safety && !(front & safe_).empty()) outcome.steps_to_safety = step;
    unclaimed |= opens_at_step_[step];
    // The walls may close at any time, so a path does not leave the safe part again.
    if (step >= outcome.steps_to_safety) unclaimed = unclaimed & safe_;

    // A cell that two snakes reach together goes to the one that would win the collision. To be cautious, the race
    // lets rivals wait for a tail to leave a cell, and does not let this snake wait.
    if (any_stronger) stronger |= claim(stronger.neighbours(wrap_period_));
    if (in_team) teammates |= claim(teammates.neighbours(wrap_period_));
    front = claim(front.neighbours(wrap_period_));
    own |= front;
    if (any_weaker) weaker |= claim(weaker.neighbours(wrap_period_));
  }
  stronger |= weaker;
  if (in_team) own |= teammates;
  outcome.territory_won = (own & safe_).count() - (stronger & safe_).count();
  return outcome;
}

}  // namespace snake

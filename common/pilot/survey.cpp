#include "common/pilot/survey.hpp"

#include <algorithm>
#include <utility>

#include "common/pilot/lookout.hpp"

namespace snake {
namespace {

constexpr int span = (2 * Survey::sight) + 1;

/// Under `wrap` a small board is taken once, so that no cell has two places.
Rect window_around(Cell head, const Board& board) {
  const Grid& grid = board.grid();
  if (grid.walls == Walls::wrap) {
    const int width = std::min(span, grid.width);
    const int height = std::min(span, grid.height);
    return {head.x - (width / 2), head.y - (height / 2), width, height};
  }
  const int left = std::max(0, head.x - Survey::sight);
  const int top = std::max(0, head.y - Survey::sight);
  return {left, top, std::min(grid.width, head.x + Survey::sight + 1) - left,
          std::min(grid.height, head.y + Survey::sight + 1) - top};
}

}  // namespace

Survey::Survey(const Board& board, const Snake& snake, Rect safe)
    : board_(&board), snake_(&snake), window_(window_around(snake.head(), board)) {
  const Grid grid = board.grid();
  if (grid.walls == Walls::wrap) lap_ = {grid.width <= span ? grid.width : 0, grid.height <= span ? grid.height : 0};

  const Rect window = window_;
  const Rect bounds = board.bounds();
  for (int y = 0; y < window.height; ++y) {
    for (int x = 0; x < window.width; ++x) {
      const Cell cell = grid.wrapped({window.x + x, window.y + y});
      if (safe.contains(cell)) safe_.add({x, y});
      if (const auto id = board.snake_at(cell)) {
        note(*id == snake.id ? snake : *board.find(*id), cell);
      } else if (bounds.contains(cell)) {
        opening_[0].add({x, y});
        if (board.has_food(cell)) food_.add({x, y});
      }
    }
  }
  food_ = food_ & safe_;
}

std::optional<Cell> Survey::place_of(Cell cell) const {
  const Cell place = board_->grid().wrapped({cell.x - window_.x, cell.y - window_.y});
  return Rect{0, 0, window_.width, window_.height}.contains(place) ? std::optional(place) : std::nullopt;
}

void Survey::note(const Snake& owner, Cell cell) {
  if (owner.still) return;
  if (cell == owner.body.tail()) note_tail(owner);
  if (cell == owner.head() && owner.id != snake_->id) note_head(owner);
}

void Survey::note_head(const Snake& rival) {
  const auto distance = [&](const Snake& other) { return steps_between(board_->grid(), other.head(), snake_->head()); };
  const Snake* other = foe_ == nullptr || distance(rival) < distance(*foe_) ? std::exchange(foe_, &rival) : &rival;
  if (other != nullptr) add_steps(other->length() < snake_->length() ? weaker_ : stronger_, *other);
}

void Survey::note_tail(const Snake& owner) {
  // A snake that a blocking wall holds keeps its tail where it is.
  const bool may_stop = board_->grid().walls == Walls::block && owner.id != snake_->id &&
                        std::ranges::any_of(all_directions, [&](Direction dir) {
                          return !board_->bounds().contains(owner.head() + dir);
                        });
  int step = owner.grow + (may_stop ? 1 : 0);
  for (int i = owner.body.size() - 1; i >= 0 && step < horizon; --i, ++step) {
    const auto place = place_of(owner.body[i]);
    if (!place) return;
    if (board_->bounds().contains(owner.body[i])) opening_[step].add(*place);
  }
}

void Survey::add_steps(Patch& patch, const Snake& rival) const {
  for (const Direction dir : all_directions) {
    if (const auto place = place_of(board_->grid().next(rival.head(), dir))) patch.add(*place);
  }
}

bool Survey::can_enter(Cell cell) const {
  const auto place = place_of(cell);
  return place && opening_[0].has(*place);
}

Prospect Survey::race(Cell cell, std::optional<Cell> reply) const {
  Patch stronger = stronger_;
  Patch weaker = weaker_;
  if (foe_ != nullptr) {
    Patch& side = foe_->length() < snake_->length() ? weaker : stronger;
    if (reply) {
      side.add(*place_of(*reply));
    } else {
      add_steps(side, *foe_);
    }
  }

  Patch unclaimed = opening_[0];
  const auto claim = [&](const Patch& cells) {
    const Patch gained = cells & unclaimed;
    unclaimed -= gained;
    return gained;
  };
  Patch front;
  front.add(*place_of(cell));
  Patch own = claim(front);
  stronger = claim(stronger);
  weaker = claim(weaker);
  const bool any_stronger = !stronger.empty();
  const bool any_weaker = !weaker.empty();

  Prospect prospect{.steps_to_safety = horizon, .steps_to_food = horizon};
  for (int step = 1; step < horizon; ++step) {
    if (!front.empty()) prospect.steps_lived = step;
    if (step < prospect.steps_to_food && !(front & food_).empty()) prospect.steps_to_food = step;
    if (step < prospect.steps_to_safety && !(front & safe_).empty()) prospect.steps_to_safety = step;
    unclaimed |= opening_[step];
    // The walls may close at any time, so a path does not leave the safe part again.
    if (step >= prospect.steps_to_safety) unclaimed = unclaimed & safe_;

    // A cell that two reach together goes to the one that would win the meeting. To err on the safe side, rivals may
    // linger until a tail has left a cell, and the snake may not.
    if (any_stronger) stronger |= claim(stronger.neighbours(lap_));
    front = claim(front.neighbours(lap_));
    own |= front;
    if (any_weaker) weaker |= claim(weaker.neighbours(lap_));
  }
  stronger |= weaker;
  prospect.ground_won = (own & safe_).count() - (stronger & safe_).count();
  return prospect;
}

}  // namespace snake

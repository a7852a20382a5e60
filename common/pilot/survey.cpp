#include "common/pilot/survey.hpp"

#include <algorithm>
#include <utility>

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
  const Cell head = *place_of(snake.head());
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

  for (int i = 0; i < span; ++i) {
    for (const int edge : {-sight, sight}) {
      if (lap_.x == 0 && head.x + edge >= 0 && head.x + edge < window.width) exits_.add({head.x + edge, i});
      if (lap_.y == 0 && head.y + edge >= 0 && head.y + edge < window.height) exits_.add({i, head.y + edge});
    }
  }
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
  const auto distance = [&](const Snake& other) {
    const Cell gap = board_->grid().gap(other.head(), snake_->head());
    return gap.x + gap.y;
  };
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
    if (!board_->bounds().contains(owner.body[i])) continue;
    opening_[step].add(*place);
    if (owner.id == snake_->id) exits_.add(*place);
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
  Patch own;
  own.add(*place_of(cell));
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
  unclaimed -= own;
  stronger = stronger & unclaimed;
  weaker = weaker & unclaimed;
  unclaimed -= stronger;
  unclaimed -= weaker;

  const auto advance = [&](Patch& share) {
    const Patch gained = share.neighbours(lap_) & unclaimed;
    share |= gained;
    unclaimed -= gained;
  };
  const bool any_stronger = !stronger.empty();
  const bool any_weaker = !weaker.empty();
  Prospect prospect{.steps_lived = horizon, .steps_to_food = horizon};
  int room = 1;
  for (int step = 1; step < horizon; ++step) {
    if (prospect.steps_to_food == horizon && !(own & food_).empty()) prospect.steps_to_food = step;
    unclaimed |= opening_[step];
    // A cell that two reach together goes to the one that would win the meeting.
    if (any_stronger) advance(stronger);
    advance(own);
    if (any_weaker) advance(weaker);
    // To wait for a tail to leave, it needs a cell for each step.
    if (room <= step) room = own.count();
    if (room <= step) {
      prospect.steps_lived = step;
      break;
    }
  }
  stronger |= weaker;
  prospect.own_ground = (own & safe_).count();
  prospect.rival_ground = (stronger & safe_).count();
  prospect.way_out = !(own & exits_).empty();
  return prospect;
}

}  // namespace snake

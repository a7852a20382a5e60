#include "server/feed/feed.hpp"

namespace snake {

Feed::Feed(const Board& board, const ProfileOf& profile_of, std::chrono::milliseconds tick_length)
    : board_(&board),
      profile_of_(profile_of),
      ticks_a_second_((999 + tick_length.count()) / tick_length.count()),
      frame_(board, profile_of) {}

void Feed::advance(const Changes& changes) {
  tick_ = changes.tick;
  frame_.advance(changes);
  leaders_.reset();
  if ((tick_ - 1) % ticks_a_second_ == 0) leaders_.emplace(*board_, profile_of_);
  follow_leader();
  write_bounds(changes.next_bounds);
}

/// The lead changes hands at most once a second, unless the leader dies, so that a watcher's picture holds still.
void Feed::follow_leader() {
  if (board_->snakes().empty() || (!leaders_ && board_->find(leader_) != nullptr)) return;
  leader_ = std::ranges::min_element(board_->snakes(), outranks)->id;
}

void Feed::write_bounds(const std::optional<NextBounds>& next) {
  bounds_text_.clear();
  bounds_text_.add_rect("bounds", board_->bounds());
  if (!next) return;
  bounds_text_.write(FMT_COMPILE(R"(,"next_bounds":{{"x":{},"y":{},"width":{},"height":{},"tick":{}}})"), next->rect.x,
                     next->rect.y, next->rect.width, next->rect.height, next->tick);
}

const Snake* Feed::watched_by(const Viewer& viewer) const {
  if (!viewer.watches) return nullptr;
  const Snake* picked = viewer.picked ? board_->find(*viewer.picked) : nullptr;
  return picked != nullptr ? picked : board_->find(leader_);
}

Update& Feed::update_for(Viewer& viewer, const Own& own) {
  const Snake* followed = own.snake != nullptr ? own.snake : watched_by(viewer);
  if (followed != nullptr) viewer.focus = followed->head();
  const View view(board_->grid(), viewer.focus);

  text_.clear();
  text_.write(FMT_COMPILE(R"({{"type":"state","tick":{},"ack":{})"), tick_, own.ack);
  if (own.fuel > 0) text_.write(FMT_COMPILE(R"(,"fuel":{})"), own.fuel);
  if (followed != own.snake) text_.write(FMT_COMPILE(R"(,"watching":{})"), followed->id);
  text_.add(bounds_text_.view());
  text_.add_rect("view", view.rect());
  frame_.write_state(text_, view);
  text_.add("}");

  update_.messages.assign({text_.view()});
  update_.whole = !viewer.seen;
  viewer.seen = view;

  if (leaders_) {
    leaders_text_.clear();
    leaders_->write(leaders_text_, own.snake);
    update_.messages.push_back(leaders_text_.view());
  }
  return update_;
}

}  // namespace snake

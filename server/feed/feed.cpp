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
}

Update& Feed::update_for(Viewer& viewer, Seq ack) {
  const Snake* own = board_->find(viewer.id);
  if (own != nullptr) viewer.focus = own->head();
  const View view(board_->grid(), viewer.focus);

  write_state(view, ack);
  update_.messages.assign({text_.view()});
  update_.whole = !viewer.seen;
  viewer.seen = view;

  if (leaders_) {
    leaders_text_.clear();
    leaders_->write(leaders_text_, own);
    update_.messages.push_back(leaders_text_.view());
  }
  return update_;
}

void Feed::write_state(const View& view, Seq ack) {
  text_.clear();
  text_.write(FMT_COMPILE(R"({{"type":"state","tick":{},"ack":{})"), tick_, ack);
  text_.add_rect("bounds", board_->bounds());
  text_.add_rect("view", view.rect());
  frame_.write_state(text_, view);
  text_.add("}");
}

}  // namespace snake

#include "server/feed/feed.hpp"

#include "server/feed/minimap.hpp"

namespace snake {

Feed::Feed(const Board& board, ProfileOf profile_of, std::chrono::milliseconds tick_length, FeedWorkspace& workspace)
    : board_(&board),
      workspace_(&workspace),
      ticks_per_second_((999 + tick_length.count()) / tick_length.count()),
      trackers_(std::move(profile_of)),
      food_(board) {}

void Feed::advance(const BoardChanges& changes) {
  tick_ = changes.tick;
  trackers_.match_board(*board_, changes.spawned);
  workspace_->frame_.fill(*board_, changes, trackers_, food_);
  if (board_->has_had_pickups()) workspace_->powers_.advance(*board_);
  next_bounds_ = changes.next_bounds;
  sends_leaders_ = (tick_ - 1) % ticks_per_second_ == 0;
  workspace_->minimap_.clear();
  if (sends_leaders_) {
    workspace_->leaders_.rank(*board_, trackers_);
    if (std::max(board_->grid().width, board_->grid().height) > max_whole_view_side)
      workspace_->minimap_ = minimap_message(*board_);
  }
  follow_leader();
}

/// Unless the leader dies, a new one is chosen only once a second, so that a spectator's view does not keep jumping.
void Feed::follow_leader() {
  if (board_->snakes().empty() || (!sends_leaders_ && board_->find(leader_) != nullptr)) return;
  leader_ = std::ranges::min_element(board_->snakes(), outranks)->id;
}

const Snake* Feed::watched_by(const Viewer& viewer) const {
  if (!viewer.watching) return nullptr;
  const Snake* picked = viewer.picked ? board_->find(*viewer.picked) : nullptr;
  return picked != nullptr ? picked : board_->find(leader_);
}

Update& Feed::update_for(Viewer& viewer, const OwnSnake& own) {
  const Snake* watched = own.snake == nullptr ? watched_by(viewer) : nullptr;
  if (const Snake* followed = watched != nullptr ? watched : own.snake) viewer.focus = followed->head();
  const View view = viewer.whole_board ? View(board_->grid()) : View(board_->grid(), viewer.focus);

  Update& update = workspace_->update_;
  update.whole = !viewer.last_view;
  update.messages.assign({write_update(viewer, own, watched, view)});

  if (sends_leaders_) {
    JsonWriter& text = workspace_->leaders_text_;
    text.clear();
    workspace_->leaders_.write(text, own.snake);
    update.messages.push_back(text.view());
  }
  if (!workspace_->minimap_.empty()) update.messages.emplace_back(workspace_->minimap_);
  return update;
}

std::string_view Feed::whole_board_for(Viewer& viewer) {
  return write_update(viewer, {}, nullptr, View(board_->grid()));
}

void Feed::write_obstacles(JsonWriter& text, Viewer& viewer, bool whole) {
  // The viewer's number is kept up to date even when nothing is written, because a new board counts from 1 again.
  const bool has_changed = std::exchange(viewer.last_layout, board_->layout()) != board_->layout();
  // A map that has never changed is in the rules.
  if (board_->layout() <= 1 || (!has_changed && !whole)) return;
  text.add_list("obstacles", [&] {
    for (const Rect& each : board_->obstacles())
      text.add(R"({"x":)", each.x, R"(,"y":)", each.y, R"(,"width":)", each.width, R"(,"height":)", each.height, "},");
  });
}

std::string_view Feed::write_update(Viewer& viewer, const OwnSnake& own, const Snake* watched, const View& view) {
  const bool delta = viewer.kind == FeedKind::delta;
  const bool whole = !delta || !viewer.last_view;
  JsonWriter& text = workspace_->text_;
  text.clear();
  text.add(R"({"type":")", delta ? "delta" : "state", R"(","tick":)", tick_, R"(,"ack":)", own.ack);
  if (delta && whole) text.add(R"(,"whole":true)");
  if (own.fuel > 0) text.add(R"(,"fuel":)", own.fuel);
  if (watched != nullptr) text.add(R"(,"watching":)", watched->id);
  if (whole || viewer.last_bounds != board_->bounds()) text.add_rect("bounds", board_->bounds());
  if (next_bounds_) {
    text.open_rect("next_bounds", next_bounds_->rect);
    text.add(R"(,"tick":)", next_bounds_->tick, '}');
  }
  if (whole || viewer.last_view != view) text.add_rect("view", view.rect());
  if (delta) {
    workspace_->frame_.write_delta(text, view, viewer.last_view);
  } else {
    workspace_->frame_.write_state(text, view);
  }
  write_obstacles(text, viewer, whole);
  if (board_->has_had_pickups()) workspace_->powers_.write(text, view);
  text.add('}');
  viewer.last_view = view;
  viewer.last_bounds = board_->bounds();
  return text.view();
}

}  // namespace snake

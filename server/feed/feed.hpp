#pragma once

#include <chrono>
#include <optional>
#include <string_view>
#include <vector>

#include "common/protocol/client_messages.hpp"
#include "server/feed/frame.hpp"
#include "server/feed/leaders.hpp"
#include "server/feed/power_lists.hpp"

namespace snake {

/// The feed's state for one client.
struct Viewer {
  PlayerId id = 0;
  FeedKind kind = FeedKind::full;
  bool whole_board = false;  ///< The view is the whole board, wherever the focus is.
  Cell focus;                ///< The centre of the view.
  /// A watching viewer without a snake follows `picked` while that snake lives, and otherwise the leader.
  bool watching = true;
  std::optional<PlayerId> picked;
  /// The view of the last update. If there is none, the next update holds the whole view.
  std::optional<View> last_view;
  Rect last_bounds;
  int last_layout = 0;
};

/// What an update says of the viewer's own snake.
struct OwnSnake {
  const Snake* snake = nullptr;
  Seq ack = 0;
  int fuel = 0;
};

/// One tick's messages for one viewer. The `state` or `delta` is first. If the update is `skippable`, a client that
/// lags is sent none of them.
struct Update {
  std::vector<std::string_view> messages;
  bool whole = false;  ///< The update can be understood without any earlier one.
  bool skippable = true;
};

/// Holds the text of one tick while it is being sent. The feeds of one thread take turns to use the same workspace, so
/// it stays in the processor's cache, and a small room needs no buffers of its own.
class FeedWorkspace {
  friend class Feed;

  Frame frame_;
  PowerLists powers_;
  Leaders leaders_;
  std::string minimap_;
  JsonWriter text_;
  JsonWriter leaders_text_;
  Update update_;
};

/// Turns each tick of a room into an update for each viewer.
class Feed {
 public:
  Feed(const Board& board, ProfileOf profile_of, std::chrono::milliseconds tick_length, FeedWorkspace& workspace);

  FeedWorkspace& workspace() const { return *workspace_; }

  /// Call this after every tick. Then take all the tick's updates, before another feed uses the workspace.
  void advance(const BoardChanges& changes);
  void prefetch() const { trackers_.prefetch(); }
  /// Makes the next tick send all of this snake, with the name that it has by then. Call this between ticks.
  void send_whole_again(PlayerId id) { trackers_.forget(id); }

  /// The result is valid until the next call of this or of `whole_board_for`.
  Update& update_for(Viewer& viewer, const OwnSnake& own);
  /// Writes only the `state` or `delta`, with the whole board in view. The result is valid for just as long.
  std::string_view whole_board_for(Viewer& viewer);

 private:
  const Snake* watched_by(const Viewer& viewer) const;
  void follow_leader();
  void write_obstacles(JsonWriter& text, Viewer& viewer, bool whole);
  std::string_view write_update(Viewer& viewer, const OwnSnake& own, const Snake* watched, const View& view);

  const Board* board_;
  FeedWorkspace* workspace_;
  Tick ticks_per_second_;
  Tick tick_ = 0;
  PlayerId leader_ = 0;
  bool sends_leaders_ = false;  // This is true for one tick in each second.
  std::optional<NextBounds> next_bounds_;
  SnakeTrackers trackers_;
  FoodTexts food_;
};

}  // namespace snake

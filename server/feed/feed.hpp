#pragma once

#include <chrono>
#include <optional>
#include <string_view>
#include <vector>

#include "common/game/controls.hpp"
#include "server/feed/frame.hpp"
#include "server/feed/leaders.hpp"

namespace snake {

/// What the feed keeps for each client.
struct Viewer {
  PlayerId id = 0;
  Cell focus;
  /// What its last update covered. Nothing means that it knows nothing, and is due the whole view.
  std::optional<View> seen;
};

/// One tick's messages for one viewer, the `state` first. A client that lags is spared them all.
struct Update {
  std::vector<std::string_view> messages;
  bool whole = false;  ///< Needs no earlier update to be understood.
};

/// Turns each tick of a room into an update for each viewer.
class Feed {
 public:
  Feed(const Board& board, const ProfileOf& profile_of, std::chrono::milliseconds tick_length);

  /// Call after every tick.
  void advance(const Changes& changes);

  /// Valid until the next call.
  Update& update_for(Viewer& viewer, Seq ack);

 private:
  void write_state(const View& view, Seq ack);

  const Board* board_;
  ProfileOf profile_of_;
  Tick ticks_a_second_;
  Tick tick_ = 0;
  Frame frame_;
  std::optional<Leaders> leaders_;  // Only in the ticks that send them.
  Text text_;
  Text leaders_text_;
  Update update_;
};

}  // namespace snake

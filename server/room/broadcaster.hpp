#pragma once

#include <string>

#include "server/base/token_bucket.hpp"
#include "server/feed/feed.hpp"
#include "server/room/game_recorder.hpp"
#include "server/room/room_context.hpp"
#include "server/room/tick_policy.hpp"

namespace snake {

/// Sends a room's members what they need to know: a welcome when they join, and an update after each tick.
class Broadcaster {
 public:
  Broadcaster(RoomContext& room, Feed& feed, const TickPolicy& tick_policy, const GameRecorder& recorder)
      : room_(&room), feed_(&feed), tick_policy_(&tick_policy), recorder_(&recorder) {}

  void welcome(Member& member);
  /// Welcomes a member who is in the room already, after a change of the settings.
  void welcome_again(Member& member);
  /// Makes sure that the member gets their whole view again.
  void refresh(Member& member);
  /// Call this when someone has connected or disconnected.
  void on_presence_change();
  /// Call this after each tick, once the feed has advanced.
  void send_tick(const TickEvents& events, Time now);
  /// Tells everyone that the server is stopping, and in a cluster, where to play on.
  void send_farewell();

 private:
  /// Sends what a member may have missed: the end of their last life, their ranks and the round.
  void send_after_welcome(Member& member);
  void send_life_events(const TickEvents& events);
  void send_updates(const TickEvents& events, Time now);
  void send_board_now(Member& member);
  void send_update(Member& member, Update& update);

  bool take_roster_change(Time now);
  /// Masks the blocked names in a message. They are those of players who have left, or who have been renamed since.
  std::string masked(std::string message) const;
  std::string describe_welcome(const Member& member) const;
  std::string describe_round() const;
  std::string describe_roster() const;
  std::string take_round_change(const TickEvents& events, bool roster_changed);
  OwnSnake own_snake(const Member& member) const;

  RoomContext* room_;
  Feed* feed_;
  const TickPolicy* tick_policy_;
  const GameRecorder* recorder_;
  TokenBucket roster_messages_;
  std::uint64_t sent_roster_version_ = 0;
  std::string sent_round_;  // The last `round` message that everyone was sent.
};

}  // namespace snake

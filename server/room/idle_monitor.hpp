#pragma once

#include "server/room/deadlines.hpp"
#include "server/room/room_context.hpp"
#include "server/room/seating.hpp"

namespace snake {

/// Frees the quick-play seats of players who stay dead, sit out or are silent,
/// so that they do not keep others from meeting.
class IdleMonitor {
 public:
  IdleMonitor(RoomContext& room, Seating& seating) : room_(&room), seating_(&seating) {}

  /// The member loses their seat if they are still idle after a while.
  void watch(PlayerId id, Time now);
  /// Call this after each tick.
  void after_tick(const TickEvents& events, Time now);

 private:
  bool is_idle(const Player& player) const;

  RoomContext* room_;
  Seating* seating_;
  Deadlines deadlines_;
};

}  // namespace snake

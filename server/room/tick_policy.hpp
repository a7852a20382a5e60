#pragma once

#include <algorithm>
#include <memory>

#include "server/room/room_context.hpp"

namespace snake {

/// Decides when a room ticks. A timed room ticks by the clock, and a lockstep room ticks when its players have
/// answered.
class TickPolicy {
 public:
  explicit TickPolicy(RoomContext& room) : room_(&room) {}
  virtual ~TickPolicy() = default;

  /// Whether the room has anyone to tick for.
  virtual bool is_running() const = 0;
  /// Whether the room may tick now, without waiting for `next_tick`.
  virtual bool is_ready() const = 0;
  /// The latest time for the next tick, while the room is running.
  Time next_tick() const { return next_tick_; }
  Clock::duration time_since_tick(Time now) const {
    return std::max(now - (next_tick_ - tick_length()), Clock::duration::zero());
  }

  /// Whether the room waits for answers from its players. If so, a player must get every update, and a newcomer must be
  /// shown the board at once, because the next tick may be far off.
  virtual bool waits_for_answers() const = 0;

  /// Call this when a member has joined, resumed or taken a seat. `was_running` is what `is_running` said before that.
  virtual void on_arrival(const Member& /*member*/, bool was_running, Time now) {
    if (!was_running) restart_clock(now);
  }
  /// Call this for each member when the settings have changed.
  virtual void on_new_game(const Member& /*member*/, Time now) { restart_clock(now); }
  virtual void on_removal(const Member& /*member*/) {}
  /// Passes a player's turn to the match, at once or when its tick comes.
  virtual void on_turn(Player& player, const Turn& turn) = 0;
  /// Call this before each tick. It schedules the one after, and returns the players who failed to answer in time.
  virtual std::vector<PlayerId> begin_tick(Time now) = 0;

 protected:
  RoomContext& room() const { return *room_; }
  std::chrono::milliseconds tick_length() const { return room_->settings().tick; }
  void set_next_tick(Time time) { next_tick_ = time; }
  void restart_clock(Time now) { next_tick_ = std::chrono::ceil<TimeSlot>(now) + tick_length(); }

 private:
  RoomContext* room_;
  Time next_tick_;
};

std::unique_ptr<TickPolicy> make_timed_policy(RoomContext& room);
std::unique_ptr<TickPolicy> make_lockstep_policy(RoomContext& room);

}  // namespace snake

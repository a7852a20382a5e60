#pragma once

#include <algorithm>
#include <memory>

#include "server/room/room_context.hpp"

namespace snake {

/// Decides when a room ticks. A timed room ticks by the clock, and a lockstep room ticks when its players have
/// answered. A contest is a lockstep room that also copes with players who crash or hang.
class TickPolicy {
 public:
  explicit TickPolicy(RoomContext& room) : room_(&room) {}
  virtual ~TickPolicy() = default;

  /// Whether the room has anyone to tick for.
  virtual bool is_running() const = 0;
  /// Whether the room may tick now, without waiting for `next_tick`.
  virtual bool is_ready() const = 0;
  /// The latest time for the next tick, while the room is running.
  virtual Time next_tick() const { return next_tick_; }
  Clock::duration time_since_tick(Time now) const {
    return std::max(now - (next_tick_ - tick_length()), Clock::duration::zero());
  }

  /// Whether the room waits for answers from its players. If so, a player must get every update, and a newcomer must be
  /// shown the board at once, because the next tick may be far off.
  virtual bool waits_for_answers() const = 0;
  /// Whether the member is sent the update of the last tick, and so may answer it.
  virtual bool is_asked(const Member& /*member*/) const { return true; }
  /// Whether players keep their seats now, however they leave and however long they are away.
  virtual bool holds_seats() const { return false; }

  /// Call this when a member has joined, resumed or taken a seat. `was_running` is what `is_running` said before that.
  virtual void on_arrival(const Member& /*member*/, bool was_running, Time now) {
    if (!was_running) restart_clock(now);
  }
  /// Call this for each member when the settings have changed.
  virtual void on_new_game(const Member& /*member*/, Time now) { restart_clock(now); }
  /// Call this when a player's connection has ended, and their seat is kept.
  virtual void on_disconnect(const Member& /*member*/, Time /*now*/) {}
  virtual void on_removal(const Member& /*member*/) {}
  /// The room should not wait for this absent player to come back.
  virtual void excuse(const Member& /*member*/, Time /*now*/) {}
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
std::unique_ptr<TickPolicy> make_contest_policy(RoomContext& room);

}  // namespace snake

#include "server/room/tick_policy.hpp"

namespace snake {
namespace {

/// Ticks at a steady rate for as long as anyone is connected.
class TimedPolicy final : public TickPolicy {
 public:
  using TickPolicy::TickPolicy;

  bool is_running() const override { return room().roster.anyone_connected(); }
  bool is_ready() const override { return false; }
  bool waits_for_answers() const override { return false; }

  void on_turn(Player& player, const Turn& turn) override { room().match.turn(player, turn); }

  std::vector<PlayerId> begin_tick(Time now) override {
    // After a stall the lost time is skipped, because a burst of ticks would kill players who had no time to react.
    if (now - next_tick() > tick_length() / 2) {
      restart_clock(now);
    } else {
      set_next_tick(next_tick() + tick_length());
    }
    return {};
  }
};

}  // namespace

std::unique_ptr<TickPolicy> make_timed_policy(RoomContext& room) { return std::make_unique<TimedPolicy>(room); }

}  // namespace snake

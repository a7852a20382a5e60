// A lockstep room ticks when its players have answered, and not by the clock.

#include <algorithm>

#include "server/room/room.hpp"

namespace snake {
namespace {

static_assert(default_limits.ticks_ahead <= 32, "Member::answers has a bit for each tick ahead");

bool is_awaited(const Member& member) { return member.client && member.player != nullptr; }
bool is_late(const Member& member) { return is_awaited(member) && (member.answers & 1U) == 0; }

template <class Test>
bool any_member(const Roster& roster, Test test) {
  return std::ranges::any_of(roster.members(), [&](const auto& each) { return test(*each.second); });
}

}  // namespace

bool Room::runs() const {
  if (!charter_->settings.lockstep) return roster_.anyone_connected();
  return !match_.finished() && any_member(roster_, is_awaited);
}

bool Room::ready() const { return charter_->settings.lockstep && runs() && !any_member(roster_, is_late); }

void Room::note_answer(Member& member, Tick stamp) const {
  if (stamp > match_.tick()) member.answers |= 1U << (stamp - match_.tick() - 1);
}

void Room::use_up_answers() {
  for (const auto& [id, member] : roster_.members()) {
    if (is_late(*member)) {
      match_.count_timeout(*member->player);
      occupancy_changed_ = true;
    }
    member->answers >>= 1U;
  }
}

/// The room's own feed describes the board as the last tick left it, and a snake may have gone since.
void Room::send_first_update(Member& member) {
  Feed feed = make_feed();
  feed.advance({.tick = match_.tick(), .next_bounds = match_.next_bounds});
  send(member, feed.update_for(member.viewer, own_of(member)));
  member.viewer.seen.reset();
}

}  // namespace snake

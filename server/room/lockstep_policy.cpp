#include <algorithm>
#include <unordered_map>
#include <utility>

#include "server/room/tick_policy.hpp"

namespace snake {
namespace {

/// Ticks as soon as every connected player has answered, or when the time for that is up. An answer is a turn that is
/// stamped with the next tick.
class LockstepPolicy final : public TickPolicy {
 public:
  using TickPolicy::TickPolicy;

  /// It does not tick while it waits for `min_players`, so the games do not depend on how long that took.
  bool is_running() const override {
    return !room().match.has_played_last_round() && !room().match.lacks_players() && any_member(is_awaited);
  }

  bool is_ready() const override {
    return is_running() && !any_member([&](const Member& member) { return has_not_answered(member); });
  }

  bool waits_for_answers() const override { return true; }

  void on_arrival(const Member& member, bool was_running, Time now) override {
    TickPolicy::on_arrival(member, was_running, now);
    answers_[member.id()] = {.excused = was_running};
  }

  void on_new_game(const Member& member, Time now) override { on_arrival(member, false, now); }

  void on_removal(const Member& member) override { answers_.erase(member.id()); }

  /// A stamped turn waits here, and not in the snake's short queue. That way, whether it is dropped never depends on
  /// how quickly the other players answer.
  void on_turn(Player& player, const Turn& turn) override {
    if (turn.due.tick == 0) return room().match.turn(player, turn);
    // Each tick may have a few turns. All the turns that are already late count as one tick's.
    const auto tick_of = [&](const Turn& each) { return std::max(each.due.tick, room().match.tick()); };
    std::vector<Turn>& turns = answers_.at(player.id).turns;
    if (std::cmp_less(std::ranges::count(turns, tick_of(turn), tick_of), Controls::max_turns)) {
      turns.push_back(turn);
    } else {
      player.controls.drop(turn.seq);
    }
  }

  std::vector<PlayerId> begin_tick(Time now) override {
    std::vector<PlayerId> timed_out;
    for (const auto& [id, member] : room().roster.members()) {
      if (member->player == nullptr) continue;
      const bool missing = has_not_answered(*member);
      Answers& answers = answers_.at(id);
      if (!std::exchange(answers.excused, false) && missing) timed_out.push_back(id);
      apply_due_turns(*member->player, answers.turns, missing);
    }
    set_next_tick(now + tick_length());
    return timed_out;
  }

 private:
  struct Answers {
    std::vector<Turn> turns;  ///< Stamped turns that wait for their ticks.
    bool excused = false;     ///< The player arrived during this tick, so missing it is not counted as a timeout.
  };

  static bool is_awaited(const Member& member) { return !member.is_away() && member.player != nullptr; }

  Tick coming_tick() const { return room().match.tick() + 1; }

  bool has_not_answered(const Member& member) const {
    const auto is_answer = [&](const Turn& turn) { return turn.due.tick == coming_tick(); };
    return is_awaited(member) && std::ranges::none_of(answers_.at(member.id()).turns, is_answer);
  }

  template <class Predicate>
  bool any_member(Predicate predicate) const {
    return std::ranges::any_of(room().roster.members(), [&](const auto& each) { return predicate(*each.second); });
  }

  /// A late turn is better than none, but it is dropped if it would delay a turn that came in time.
  void apply_due_turns(Player& player, std::vector<Turn>& turns, bool use_late_turns) const {
    const Tick tick = coming_tick();
    for (const Turn& turn : turns) {
      if (turn.due.tick == tick || (turn.due.tick < tick && use_late_turns)) {
        room().match.turn(player, turn);
      } else if (turn.due.tick < tick) {
        player.controls.drop(turn.seq);
      }
    }
    std::erase_if(turns, [&](const Turn& turn) { return turn.due.tick <= tick; });
  }

  std::unordered_map<PlayerId, Answers> answers_;
};

}  // namespace

std::unique_ptr<TickPolicy> make_lockstep_policy(RoomContext& room) { return std::make_unique<LockstepPolicy>(room); }

}  // namespace snake

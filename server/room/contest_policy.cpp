#include <algorithm>
#include <optional>
#include <unordered_map>
#include <utility>

#include "server/room/tick_policy.hpp"

namespace snake {
namespace {

/// A player who keeps the room waiting this often in one round is suspended.
constexpr int max_late_moves = 3;
/// So is one whose connection ends this often with no answer between, because each return makes the room wait anew.
constexpr int max_silent_connections = 8;
/// In a paced room, a round's result is shown for this many ticks' time.
constexpr int paced_result_ticks = 20;

/// Lockstep for bots that may crash or hang. Whatever goes wrong with one costs it moves, and its snake goes straight
/// on. Which moves it loses follows from the ticks that it answered, and never from the moment at which the server
/// noticed something, so a seed gives the same games on any machine.
class ContestPolicy final : public TickPolicy {
 public:
  using TickPolicy::TickPolicy;

  bool is_running() const override { return holds_seats() && !is_gathering(); }
  bool is_ready() const override { return is_running() && pace().count() == 0 && !end_of_wait(); }
  Time next_tick() const override { return std::max(last_tick_ + pace(), end_of_wait().value_or(last_tick_)); }
  bool waits_for_answers() const override { return true; }

  /// Spectators alone do not keep a contest going, because it would play its rounds with nobody steering.
  bool holds_seats() const override {
    return !room().match.has_played_last_round() && std::ranges::any_of(room().roster.members(), [](const auto& each) {
      return !each.second->is_away() && (each.second->player != nullptr || each.second->identity.maker);
    });
  }

  /// A player who is not asked gets no updates, so none pile up for them.
  bool is_asked(const Member& member) const override {
    if (member.player == nullptr || room().match.has_played_last_round()) return true;
    const Entrant& entrant = entrants_.at(member.id());
    return entrant.suspended_through < coming_round() && (entrant.answers_when_dead || is_moving(member));
  }

  void on_arrival(const Member& member, bool was_running, Time now) override {
    if (!was_running) start_tick(now);
    Entrant& entrant = entrants_[member.id()];
    entrant.changed_at = now;
    entrant.excused = false;
    entrant.answers_when_dead = true;
  }

  void on_new_game(const Member& member, Time now) override {
    start_tick(now);
    entrants_[member.id()] = {.changed_at = now};
  }

  /// The player loses the rest of the round. A program that was started again in the position that it crashed in would
  /// probably crash again.
  void on_disconnect(const Member& member, Time now) override {
    Entrant& entrant = entrants_.at(member.id());
    entrant.changed_at = now;
    const bool is_suspended = entrant.suspended_through >= coming_round();
    if (!is_suspended && ++entrant.silent_connections >= max_silent_connections) suspend(entrant);
    if (is_gathering()) entrant.answer.reset();
    // Once they have answered the tick that opens a round, it is chance whether that tick or this call comes first.
    if (is_playing() || entrant.answer) entrant.suspended_through = std::max(entrant.suspended_through, coming_round());
  }

  void on_removal(const Member& member) override { entrants_.erase(member.id()); }

  void excuse(const Member& member, Time now) override {
    if (!is_running()) start_tick(now);
    entrants_.at(member.id()).excused = true;
  }

  /// Only the first turn for the coming tick counts, because the effect of any other would depend on when it came.
  void on_turn(Player& player, const Turn& turn) override {
    Entrant& entrant = entrants_.at(player.id);
    const bool counts = turn.due.tick == room().match.tick() + 1 && is_asked(*room().roster.find(player.id));
    if (counts && !entrant.answer) {
      entrant.answer = turn;
      entrant.silent_connections = 0;
    } else {
      player.controls.drop(turn.seq);
    }
  }

  std::vector<PlayerId> begin_tick(Time now) override {
    std::vector<PlayerId> lost_their_move;
    for (const auto& [id, member] : room().roster.members()) {
      if (member->player == nullptr) continue;
      Entrant& entrant = entrants_.at(id);
      if (awaited_until(*member)) give_up_waiting(*member, entrant);
      if (const auto answer = std::exchange(entrant.answer, std::nullopt)) {
        room().match.turn(*member->player, *answer);
      } else if (is_moving(*member)) {
        lost_their_move.push_back(id);
      }
      if (!is_playing()) close_round(entrant);
    }
    start_tick(now);
    return lost_their_move;
  }

 private:
  struct Entrant {
    std::optional<Turn> answer;
    Time changed_at;             ///< When they last connected or disconnected.
    int suspended_through = 0;   ///< Until this round is over, they are not asked for moves.
    int late_moves = 0;          ///< These are counted afresh in each round.
    int penalty_rounds = 0;      ///< How many further rounds their next suspension lasts.
    int silent_connections = 0;  ///< How many of their connections have ended since their last answer.
    bool answers_when_dead = true;
    bool excused = false;  ///< They are away, and the room does not wait for them to come back.
  };

  bool is_playing() const { return room().match.round()->phase == Phase::playing; }
  bool is_moving(const Member& member) const {
    return is_playing() && room().match.board().find(member.id()) != nullptr;
  }
  /// The round that the coming tick belongs to. It is counted on through rematches.
  int coming_round() const { return room().standings.rounds_in_all_matches() + (is_playing() ? 0 : 1); }

  Clock::duration pace() const {
    return room().settings().pace * (room().match.round()->phase == Phase::result ? paced_result_ticks : 1);
  }

  bool is_gathering() const {
    if (room().standings.round_number() > 0) return false;
    const auto is_there = [&](const auto& each) {
      const auto entrant = entrants_.find(each.first);
      const bool excused = entrant != entrants_.end() &&
                           (entrant->second.excused || entrant->second.suspended_through >= coming_round());
      return each.second->player != nullptr && (!each.second->is_away() || excused);
    };
    return std::ranges::count_if(room().roster.members(), is_there) < std::max(1, room().settings().min_players);
  }

  /// Nothing if the coming tick does not wait for the member.
  std::optional<Time> awaited_until(const Member& member) const {
    if (member.player == nullptr) return std::nullopt;
    const Entrant& entrant = entrants_.at(member.id());
    if (entrant.answer || entrant.suspended_through >= coming_round()) return std::nullopt;
    if (!member.is_away())
      return is_asked(member) ? std::optional(std::max(last_tick_, entrant.changed_at) + tick_length()) : std::nullopt;
    if (is_playing() || entrant.excused) return std::nullopt;
    return entrant.changed_at + room().services.limits.seat_kept;
  }

  std::optional<Time> end_of_wait() const {
    std::optional<Time> end;
    for (const auto& [id, member] : room().roster.members()) end = std::max(end, awaited_until(*member));
    return end;
  }

  void give_up_waiting(const Member& member, Entrant& entrant) const {
    if (member.is_away()) {
      entrant.excused = true;
    } else if (!is_moving(member)) {
      entrant.answers_when_dead = false;
    } else if (++entrant.late_moves >= max_late_moves || entrant.penalty_rounds > 0) {
      suspend(entrant);
    }
  }

  /// Each suspension lasts twice as long as the one before, so a bot that hangs for good is tried only a few times.
  void suspend(Entrant& entrant) const {
    entrant.suspended_through = coming_round() + entrant.penalty_rounds;
    entrant.penalty_rounds = (2 * entrant.penalty_rounds) + 1;
  }

  /// A round that was played without a late move wipes out the penalty.
  void close_round(Entrant& entrant) const {
    const bool was_suspended = entrant.suspended_through >= coming_round() - 1;
    if (std::exchange(entrant.late_moves, 0) == 0 && !was_suspended) entrant.penalty_rounds = 0;
  }

  void start_tick(Time now) {
    last_tick_ = now;
    set_next_tick(now + tick_length());
  }

  std::unordered_map<PlayerId, Entrant> entrants_;
  Time last_tick_;
};

}  // namespace

std::unique_ptr<TickPolicy> make_contest_policy(RoomContext& room) { return std::make_unique<ContestPolicy>(room); }

}  // namespace snake

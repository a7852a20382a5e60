#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "server/match/referee.hpp"
#include "server/match/rounds/lineup.hpp"
#include "server/match/rounds/round_tally.hpp"

namespace snake {

/// Runs rounds, each of which goes from the lobby through a countdown and play to its result, and keeps the standings
/// up to date. A mode with rounds derives from this, and supplies the win condition.
class RoundReferee : public Referee {
 public:
  void on_match_start(Playfield& field) final;
  void on_start_request(Playfield& field) final;
  void on_rematch_request(Playfield& field) final;
  void on_pause_request(Playfield& field) final;
  void before_steps(Playfield& field) final;
  void after_steps(Playfield& field) final;

  const Round* round() const final { return &round_; }
  bool is_between_games(const Playfield& /*field*/) const final { return round_.phase == Phase::lobby; }

 protected:
  struct RoundResult {
    std::optional<PlayerId> winner;  ///< A draw has none. In a game with teams, this player's team has won.
  };

  /// The result if only the living snakes that `counts` accepts were left, or nothing if some of them are rivals.
  static std::optional<RoundResult> result_among(const Playfield& field,
                                                 const std::function<bool(const Snake&)>& counts);

 private:
  /// The win condition. It returns nothing for as long as the round goes on.
  virtual std::optional<RoundResult> find_result(const Playfield& field) const = 0;
  /// The most ticks of play that a round can take without `round_ticks`. A draining server starts no round that it
  /// might have to cut short.
  virtual Tick longest_round(const Grid& grid) const = 0;
  /// Called when the countdown ends.
  virtual void on_play_start(Playfield& field) = 0;
  /// Called before the steps of each tick of play.
  virtual void before_play_steps(Playfield& field) = 0;

  std::vector<PlayerId> present_people(const Playfield& field) const;
  bool has_time_for_round(const Playfield& field) const;
  /// Throws Refusal unless the room could play a round now.
  void check_round_is_possible(const Playfield& field) const;

  void return_to_lobby(Playfield& field);
  void open_round(Playfield& field, const std::vector<PlayerId>& people);
  /// The snakes first move in the tick after `last_still_tick`.
  void start_play(Playfield& field, Tick last_still_tick);
  void after_play_steps(Playfield& field);
  void finish_round(Playfield& field, const RoundResult& result);
  void count_idle_players(Playfield& field) const;
  void enter_lineup_in_standings(Playfield& field) const;
  void announce(Playfield& field, Round round);

  Round round_;
  Lineup lineup_;
  RoundTally tally_;
  bool start_requested_ = false;
  bool pause_requested_ = false;
  bool gathering_ = false;      // The first round starts by itself when `min_players` are there.
  bool rounds_follow_ = false;  // A match is under way, and the host has not paused it.
};

}  // namespace snake

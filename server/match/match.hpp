#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "common/ai/pursuit.hpp"
#include "common/protocol/client_messages.hpp"
#include "server/feed/feed.hpp"
#include "server/match/playfield.hpp"
#include "server/match/referee.hpp"

namespace snake {

/// The game in one room, as the room sees it: commands go in, and each tick's events come out. With the same seed and
/// the same commands, it always plays the same way.
class Match {
 public:
  /// Boosting costs one cell of length for this many second steps.
  static constexpr int boosts_per_cell = 3;

  /// The directory and the standings belong to the room, so that they can outlast this match.
  Match(const Settings& settings, std::uint64_t seed, PlayerDirectory& directory, Standings& standings);

  /// Starts again with other settings. The people stay, and each asks for a new snake. The ticks go on counting.
  void restart(const Settings& settings, std::uint64_t seed);

  const Settings& settings() const { return field_.settings(); }
  /// The settings as clients are told them, with the obstacles that are on the board now.
  Rules rules() const;
  Board& board() { return field_.board(); }
  const Board& board() const { return field_.board(); }
  const Players& players() const { return field_.players(); }
  Tick tick() const { return field_.tick(); }
  const std::optional<NextBounds>& next_bounds() const { return field_.next_bounds(); }
  /// Null in a mode without rounds.
  const Round* round() const { return referee_->round(); }
  std::optional<int> round_number() const { return round() != nullptr ? std::optional(round()->number) : std::nullopt; }
  bool is_round_under_way() const {
    return round() != nullptr && (round()->phase == Phase::countdown || round()->phase == Phase::playing);
  }
  bool has_played_last_round() const { return round() != nullptr && round()->last; }
  bool lacks_players() const { return field_.lacks_players(); }
  bool is_between_games() const { return referee_->is_between_games(field_); }
  /// For how many ticks a new snake may lie still for its player's first turn.
  Tick longest_wait_for_turn() const;
  /// What an update tells the player about their own snake.
  OwnSnake own_snake(const Player& player) const;
  /// Nothing unless the player's snake is alive.
  std::optional<LifeStats> life_so_far(PlayerId id) const;
  /// Makes a feed of this match's board. It must not outlive the match.
  Feed make_feed(FeedWorkspace& workspace) const;
  /// The name of a player who gave none.
  std::string default_name(PlayerId id) const { return field_.default_name(id); }

  Player& add_player(PlayerId id, std::shared_ptr<const Profile> profile);
  void remove_player(PlayerId id) { field_.remove_player(id); }
  /// Call this after changing the team in a player's profile, so that a living snake changes sides too.
  void update_team(PlayerId id);
  /// The player has lost their connection, or it is silent.
  void mark_away(Player& player);
  /// The player can steer again.
  void mark_back(Player& player);

  void turn(Player& player, const Turn& turn);
  void boost(Player& player, const Boost& boost);
  /// Drops the player's waiting commands. A one-player game stands still until their next turn.
  void pause(Player& player);
  void stop_sitting_out(Player& player);
  /// Asks for a new life. It is ignored while the player is alive.
  void request_spawn(Player& player);
  // These three are the host's, and throw Refusal if they cannot be done now.
  void request_round() { referee_->on_start_request(field_); }
  void request_rematch() { referee_->on_rematch_request(field_); }
  void request_pause() { referee_->on_pause_request(field_); }
  void set_ticks_until_shutdown(Tick ticks) { field_.ticks_until_shutdown_ = ticks; }

  /// Starts loading into the cache what `advance` will read.
  void prefetch() const;
  /// Plays one tick.
  TickEvents advance();
  /// Returns the lives that have ended, in any way, since the last call.
  std::vector<EndedLife> take_ended_lives() { return std::exchange(field_.ended_lives_, {}); }
  void score_living_snakes() { field_.score_living_snakes(); }

 private:
  /// How many more second steps the player's snake can pay for.
  int fuel(const Player& player, const Snake& snake) const;
  BotMove house_bot_move(const Player& player, const Snake& snake, Rect safe);
  /// Starts a snake that waits for its first turn, if the time has come or a rival is near.
  void start_if_due(Player& player, Snake& snake) const;
  /// Gives each snake its turn, and returns the ids of those that boost in this tick.
  std::vector<PlayerId> steer_snakes(Rect safe);
  /// Moves the boosting snakes a second time, and charges them for it.
  std::vector<Death> take_boost_step(std::vector<PlayerId> boosting, Rect safe);
  void end_tick_of_powers();
  bool computer_steers(const Player& player) const;

  Playfield field_;
  std::unique_ptr<Referee> referee_;
};

}  // namespace snake

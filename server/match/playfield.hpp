#pragma once

#include <optional>
#include <span>
#include <vector>

#include "common/game/board.hpp"
#include "common/game/random.hpp"
#include "common/game/spawn.hpp"
#include "server/match/food_spawner.hpp"
#include "server/match/player_directory.hpp"
#include "server/match/players.hpp"
#include "server/match/settings.hpp"
#include "server/match/standings.hpp"
#include "server/match/tick_events.hpp"

namespace snake {

/// The state of a match. Its public part is all that a referee may see and do; only the `Match` uses the rest.
class Playfield {
 public:
  Playfield(const Settings& settings, std::uint64_t seed, PlayerDirectory& directory, Standings& standings);
  Playfield(const Playfield&) = delete;
  Playfield& operator=(const Playfield&) = delete;

  const Settings& settings() const { return settings_; }
  Board& board() { return board_; }
  const Board& board() const { return board_; }
  const Players& players() const { return players_; }
  Standings& standings() { return *standings_; }
  /// The snakes that have died in this tick.
  std::span<const DeathEvent> deaths() const { return events_.deaths; }

  Tick tick() const { return tick_; }
  /// The tick that is this much game time away. It is never the present one.
  Tick tick_after(std::chrono::milliseconds time) const;
  /// How many ticks are left before the server stops, if it is draining.
  std::optional<Tick> ticks_until_shutdown() const { return ticks_until_shutdown_; }

  /// How many more players must be there before a match can begin.
  int missing_players() const;
  /// Whether the first round of the match is still to come, and waits for more players.
  bool lacks_players() const { return standings_->round_number() == 0 && missing_players() > 0; }

  Random& random() { return random_; }
  /// From here on, chance depends only on the match's seed and this round number.
  void reseed(int round_number);
  /// A generator of its own for a run of rounds, which depends only on the match's seed and the first of them.
  Random random_for_rounds(int first_round) const;

  /// A house bot that has a row in the standings is used again, so that its results stay together.
  PlayerId add_house_bot(Team team);
  Team team_of(PlayerId id) const { return players_.at(id).profile->team; }
  /// Whether no person has a snake on the board.
  bool has_only_house_bots() const;
  /// The player's snake, if there is one, turns into food.
  void remove_player(PlayerId id);

  void set_temperament(PlayerId bot, const Temperament* temperament) { players_.at(bot).temperament = temperament; }

  // Without a `length`, these two use the mode's starting length.
  std::optional<SpawnPoint> find_spawn_point(std::optional<int> length = {});
  Snake& spawn(PlayerId id, SpawnPoint point, std::optional<int> length = {});
  /// Spawns the players in the spawn queue, in order, for as long as the board has space. Those who have asked for it
  /// lie still at first.
  void spawn_from_queue();

  /// Takes the player's snake off the board, and ends that life with a win.
  void declare_win(PlayerId id);
  /// Takes the score of each living snake, and leaves it on the board. No life is scored twice.
  void score_living_snakes();
  /// Call this for each person when a round that they played ends. After too many without a turn, they sit out.
  void count_round_for_idleness(PlayerId id);
  /// Removes every snake and all food, and puts the walls back at the board's edge.
  void clear_board();
  /// Lays this round's map on the cleared board, if the room has another in each round.
  void rotate_map();

  const std::optional<NextBounds>& next_bounds() const { return next_bounds_; }
  void set_next_bounds(std::optional<NextBounds> next) { next_bounds_ = next; }

  // These put an event into the tick's `TickEvents`.
  void announce_round() { events_.round_changed = true; }
  void begin_game() { events_.game_began = true; }
  void end_game(GameEnd end) { events_.game_end = std::move(end); }

 private:
  friend class Match;

  /// Starts again on an empty board, with the same people and tick.
  void reset(const Settings& settings, std::uint64_t seed);
  void lay_map();
  std::string default_name(PlayerId id) const;
  void record_deaths(std::span<const Death> deaths);
  LifeStats life_so_far(const Snake& snake) const;
  LifeStats end_life(const Snake& snake);

  Settings settings_;
  std::uint64_t seed_;
  PlayerDirectory* directory_;
  Standings* standings_;
  Random random_;
  Board board_;
  FoodSpawner food_;
  Players players_;
  Tick tick_ = 0;
  std::optional<Tick> ticks_until_shutdown_;
  std::optional<NextBounds> next_bounds_;
  TickEvents events_;
  std::vector<EndedLife> ended_lives_;
};

}  // namespace snake

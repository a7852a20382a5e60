#pragma once

#include <deque>
#include <memory>
#include <unordered_map>
#include <vector>

#include "common/game/board.hpp"
#include "common/game/random.hpp"
#include "common/game/spawn.hpp"
#include "common/protocol/client_messages.hpp"
#include "server/feed/frame.hpp"
#include "server/room/modes/mode.hpp"
#include "server/room/player.hpp"

namespace snake {

/// What one tick has to tell.
struct News : Changes {
  std::vector<PlayerId> kept_waiting;  ///< Players who have just found that the board has no spot for them.
};

/// The game in one room: a board, its players and the tick. Given the seed and the commands, it always plays the same.
class Match {
 public:
  Match(const Settings& settings, std::uint64_t seed);

  const Settings& settings() const { return settings_; }
  const Board& board() const { return board_; }
  Tick tick() const { return tick_; }
  Player& player(PlayerId id) { return players_.at(id); }

  PlayerId new_id() { return ++last_id_; }
  std::string name_for(PlayerId id) const;
  Player& add_player(PlayerId id, Profile profile);
  void remove_player(PlayerId id);

  void turn(Player& player, const Turn& turn);
  /// Ignored while the player lives.
  void ask_for_life(Player& player);

  /// Plays one tick.
  News advance();

  // For referees.
  Player& add_house_bot();
  std::optional<Spot> find_spot();
  Snake& spawn(Player& player, Spot spot);
  /// Spawns those who asked for a life, in the order they asked, while the board has spots.
  void spawn_hopefuls();
  bool has_hopefuls() const { return !hopefuls_.empty(); }

 private:
  struct Remains {
    Cell cell;
    Tick rots_at;
  };

  void steer_snakes();
  void bury(const std::vector<Death>& deaths);
  void scatter(const Snake& dead);
  void tend_food();
  int usual_food() const;

  Settings settings_;
  std::uint64_t seed_;
  Random random_;
  Board board_;
  std::unique_ptr<Referee> referee_;
  Tick tick_ = 0;
  PlayerId last_id_ = 0;
  std::unordered_map<PlayerId, Player> players_;  // Never iterated: its order differs between platforms.
  std::deque<PlayerId> hopefuls_;
  std::deque<Remains> remains_;
  News news_;
};

}  // namespace snake

#pragma once

#include <boost/container/static_vector.hpp>
#include <compare>
#include <cstdint>
#include <optional>
#include <vector>

#include "common/game/snake.hpp"

namespace snake {

/// A client's number for a command. 0 is none.
using Seq = std::int64_t;

/// One step of one tick. The default is before every tick, so a command stamped with it is due at once.
struct Moment {
  Tick tick = 0;
  int step = 1;

  friend constexpr auto operator<=>(Moment, Moment) = default;
};

/// What a player has asked of their snake and is still waiting for.
class Controls {
 public:
  static constexpr std::size_t max_turns = 3;
  static constexpr std::size_t max_boosts = 8;

  /// Drops a turn that repeats or reverses the heading before it, or that finds the queue full.
  void queue_turn(const Grid& grid, const Snake& snake, Direction dir, Moment due = {}, Seq seq = 0);
  /// The oldest turn, if it is due. One that is not holds back those behind it.
  std::optional<Direction> take_turn(Moment now);

  /// With the queue full, the newest wish replaces the one before it, so that a release is never lost.
  void queue_boost(bool on, Moment due = {}, Seq seq = 0);
  /// Takes the boost commands that are due, and says whether boost is then held.
  bool take_boost(Tick now);

  /// Counts a command that will never take effect.
  void drop(Seq seq);
  /// Empties the queues and releases boost, as death does. `seq` runs on.
  void clear();

  /// The greatest `seq` received such that nothing up to it still waits.
  Seq ack() const;

 private:
  template <class Value>
  struct Waiting {
    Value value;
    Moment due;
    std::optional<Seq> holds_ack_at;  ///< The `seq` received before this command, if it has one itself.
  };

  std::optional<Seq> receive(Seq seq);

  Seq last_seq_ = 0;
  bool boost_held_ = false;
  std::vector<Waiting<bool>> boosts_;
  boost::container::static_vector<Waiting<Direction>, max_turns> turns_;
};

}  // namespace snake

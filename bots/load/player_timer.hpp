#pragma once

#include <cstdint>
#include <vector>

#include "bots/load/report.hpp"
#include "bots/net/clock.hpp"
#include "common/game/controls.hpp"

namespace snake::bots {

/// Times one player's updates and turns. The rate is measured from its first update to its last, so it does not depend
/// on where between two ticks the measuring starts and stops.
class PlayerTimer {
 public:
  /// While this many turns wait for their ack, later ones are not timed.
  static constexpr std::size_t max_unacknowledged = 16;

  explicit PlayerTimer(Measurements& measurements) : measurements_(&measurements) {}

  void start(Clock::time_point now);
  /// Forgets the updates so far.
  void restart();
  void record_turn(Seq seq, Clock::time_point now);
  void record_update(std::size_t bytes, Seq ack, Clock::time_point now);
  void stop(Clock::time_point now);

 private:
  struct SentTurn {
    Seq seq = 0;
    Clock::time_point sent;
  };

  void record_gap(Clock::time_point now);

  Measurements* measurements_;
  bool had_update_ = false;
  std::int64_t updates_ = 0;  // Those after `first_`, up to and including `last_`.
  Clock::time_point first_;
  Clock::time_point last_;
  std::vector<SentTurn> unacknowledged_;
};

}  // namespace snake::bots

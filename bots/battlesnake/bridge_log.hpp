#pragma once

#include <cstdint>
#include <fmt/format.h>
#include <string>
#include <string_view>

#include "bots/net/clock.hpp"

namespace snake::bots {

/// Tells the author how their Battlesnake is doing. Events go to standard output, and problems to standard error.
class BridgeLog {
 public:
  /// With `shows_name`, each line about the snake starts with its name. A `quiet` log prints only problems.
  BridgeLog(bool shows_name, bool quiet) : shows_name_(shows_name), quiet_(quiet) {}

  void set_name(const std::string& name) { prefix_ = shows_name_ ? name + ": " : ""; }

  void info(std::string_view line) const { room_info(fmt::format("{}{}", prefix_, line)); }

  /// For an event that concerns the whole room.
  void room_info(std::string_view line) const {
    if (quiet_) return;
    fmt::print("{}\n", line);
    std::fflush(stdout);
  }

  void error(std::string_view line) const { fmt::print(stderr, "snake-bots: {}{}\n", prefix_, line); }

  /// For a problem that may repeat. At most one line a second is printed.
  void warn(std::string_view line) {
    const auto now = Clock::now();
    if (now < next_warning_at_) return;
    next_warning_at_ = now + std::chrono::seconds(1);
    error(line);
  }

  void count_game() { ++games_; }
  void count_win() { ++wins_; }
  void count_move() { ++moves_; }
  void count_miss(std::int64_t turn, std::string_view why) {
    ++moves_;
    ++misses_;
    warn(fmt::format("turn {}: /move: {}; kept the heading ({} missed so far)", turn, why, misses_));
  }

  void print_totals() const {
    info(fmt::format("Games: {}. Wins: {}. Moves: {}, of which missed: {}.", games_, wins_, moves_, misses_));
  }

 private:
  std::string prefix_;
  bool shows_name_;
  bool quiet_;
  std::int64_t games_ = 0;
  std::int64_t wins_ = 0;
  std::int64_t moves_ = 0;
  std::int64_t misses_ = 0;
  Clock::time_point next_warning_at_;
};

}  // namespace snake::bots

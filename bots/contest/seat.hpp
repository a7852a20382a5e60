#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>

#include "bots/contest/child_process.hpp"
#include "bots/contest/contest.hpp"
#include "bots/contest/house_player.hpp"
#include "bots/contest/room_host.hpp"

namespace snake::bots {

/// An entrant's command names no program that can be run.
struct UnknownCommand : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// One entrant's seat in the room, and whatever plays in it. The room waits between rounds for a player who is away, so
/// this must either bring them back or excuse them.
class Seat {
 public:
  /// Reserves the seat.
  Seat(const ContestConfig& contest, const Entrant& entrant, EventLoop& loop, RoomHost& host);

  void start();
  /// Call this often. It restarts a program that has crashed, and excuses an entrant who is not coming. Before
  /// the first round, it may throw UnknownCommand, or std::runtime_error if no entrant is left.
  void check();
  /// Asks the program to stop, and returns the entrant's row.
  ContestResults::Row finish();

  bool is_running() { return process_ && !process_->exit_status(); }

 private:
  std::filesystem::path log_file() const;
  Program program() const;
  void launch();
  void on_exit(const ExitStatus& status);
  void on_crash(const std::string& how);
  void give_up_waiting();

  const ContestConfig* contest_;
  const Entrant* entrant_;
  EventLoop* loop_;
  RoomHost* host_;
  std::string key_;
  PlayerId id_;

  std::optional<ChildProcess> process_;
  std::optional<HousePlayer> house_player_;
  Clock::time_point awaited_until_;
  std::optional<Clock::time_point> launch_at_;
  std::uintmax_t earlier_log_bytes_ = 0;  // What the earlier starts of the program wrote.
  std::string last_words_;                // What it printed before it last exited.
  bool has_joined_ = false;
  int crashes_ = 0;
};

}  // namespace snake::bots

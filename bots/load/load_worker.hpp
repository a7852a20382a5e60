#pragma once

#include <atomic>
#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <queue>
#include <vector>

#include "bots/load/bot_connection.hpp"
#include "bots/load/config.hpp"
#include "bots/load/progress.hpp"

namespace snake::bots {

enum class LoadPhase : std::uint8_t { ramp, measuring, finished };

/// Runs the bots of one thread. Of all the players, it takes `first_player` and every `config.threads`-th one after it.
class LoadWorker {
 public:
  LoadWorker(const LoadConfig& config, std::unique_ptr<WebSocketPool> websockets, int first_player);

  /// Plays until the phase is `finished`, and then closes every connection.
  LoadReport run(const std::atomic<LoadPhase>& phase);
  // Any thread may call these two.
  LiveCounts counts() const;
  RecentTimes take_recent_times();

 private:
  using ScheduledTurn = std::pair<Clock::time_point, std::uint32_t>;  // When a blind bot turns next, and its index.

  void connect_due_bots(Seconds since_start);
  LoadBot::Config bot_config(int player) const;
  void turn_due_bots(Clock::time_point now);
  void poll();
  void publish_counts();
  void start_measuring();
  void stop_measuring();
  void close_all();

  const LoadConfig* config_;
  int next_player_;
  Random random_;
  LoadWorkerState state_;
  std::deque<BotConnection> connections_;  // Handlers point at them, so they must not move.
  std::priority_queue<ScheduledTurn, std::vector<ScheduledTurn>, std::greater<>> scheduled_turns_;

  bool has_backlog_ = false;

  // The values at the start of the phase.
  Clock::time_point start_;
  Seconds cpu_{};
  Clock::duration idle_time_{};  // How long `poll` has slept since then.

  mutable std::mutex mutex_;
  LiveCounts counts_;
  RecentTimes recent_times_;
};

}  // namespace snake::bots

#include "bots/load/load_worker.hpp"

#include <algorithm>
#include <ctime>
#include <thread>
#include <utility>

namespace snake::bots {
namespace {

using namespace std::chrono_literals;

/// The time between the turns of a blind bot is random, from half to one and a half times this.
constexpr std::chrono::microseconds mean_turn_interval = 500ms;
/// In a blind run, about this many bots keep a mirror, so that the report can say what a view holds.
constexpr int counting_bots = 32;
/// Keeps a short ramp from delaying the bots that are already playing.
constexpr int max_connects_at_once = 64;
constexpr std::chrono::seconds load_close_timeout = 3s;
/// A worker sleeps this long between checks, and never blocks on the sockets. A blocked thread would be woken for each
/// update. That costs this thread time, and also a server on the same machine, whose `send` does the waking.
constexpr std::chrono::milliseconds poll_interval = 1ms;

Seconds thread_cpu_time() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

}  // namespace

LoadWorker::LoadWorker(const LoadConfig& config, std::unique_ptr<WebSocketPool> websockets, int first_player)
    : config_(&config),
      next_player_(first_player),
      random_(first_player),
      state_{.url = config.url, .websockets = std::move(websockets)} {}

LoadReport LoadWorker::run(const std::atomic<LoadPhase>& phase) {
  const auto ramp_start = Clock::now();
  start_measuring();  // If the run ends early, the report covers its ramp.
  for (LoadPhase last = LoadPhase::ramp, current = phase; current != LoadPhase::finished;
       last = current, current = phase) {
    if (current != last) start_measuring();
    const auto now = Clock::now();
    connect_due_bots(now - ramp_start);
    turn_due_bots(now);
    poll();
    publish_counts();
  }
  stop_measuring();
  publish_counts();
  close_all();
  return state_.report;
}

LiveCounts LoadWorker::counts() const {
  const std::scoped_lock lock(mutex_);
  return counts_;
}

RecentTimes LoadWorker::take_recent_times() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(recent_times_, {});
}

void LoadWorker::connect_due_bots(Seconds since_start) {
  for (int count = 0; count < max_connects_at_once && next_player_ < config_->players; ++count) {
    if (since_start < config_->ramp() * next_player_ / config_->players) return;
    const auto index = static_cast<std::uint32_t>(connections_.size());
    connections_.emplace_back(state_, bot_config(next_player_));
    if (config_->blind)
      scheduled_turns_.emplace(Clock::now() + (mean_turn_interval * random_.below(1000) / 1000), index);
    next_player_ += config_->threads;
  }
}

LoadBot::Config LoadWorker::bot_config(int player) const {
  LoadBot::Config config{.number = player + 1,
                         .room = config_->url.room,
                         .feed = config_->feed,
                         .mode = config_->mode,
                         .persona = config_->persona};
  if (!config_->rooms.empty()) config.room = config_->rooms[player % config_->rooms.size()];
  if (config_->blind) {
    config.behavior = player % std::max(1, config_->players / counting_bots) == 0 ? LoadBot::Behavior::counting
                                                                                  : LoadBot::Behavior::blind;
  }
  return config;
}

void LoadWorker::turn_due_bots(Clock::time_point now) {
  while (!scheduled_turns_.empty() && scheduled_turns_.top().first <= now) {
    const std::uint32_t index = scheduled_turns_.top().second;
    scheduled_turns_.pop();
    scheduled_turns_.emplace(now + (mean_turn_interval * (500 + random_.below(1000)) / 1000), index);
    connections_[index].turn_blindly(now);
  }
}

void LoadWorker::poll() {
  if (!has_backlog_) {
    const auto start = Clock::now();
    std::this_thread::sleep_for(poll_interval);
    // A sleep that lasts much too long was spent waiting for a core, so the excess does not count as idle time.
    idle_time_ += std::min<Clock::duration>(Clock::now() - start, 2 * poll_interval);
  }
  has_backlog_ = state_.websockets->poll();
  for (BotConnection* connection : std::exchange(state_.redirected, {})) connection->connect();
}

void LoadWorker::publish_counts() {
  Measurements& measurements = state_.report.measurements;
  const std::scoped_lock lock(mutex_);
  counts_ = {state_.settled,
             state_.playing,
             state_.disconnected,
             measurements.updates,
             measurements.bytes_received,
             measurements.deaths,
             state_.report.failure_count()};
  recent_times_.add(std::exchange(measurements.recent, {}));
}

void LoadWorker::start_measuring() {
  state_.report.measurements = {};
  for (BotConnection& connection : connections_) connection.start_measuring();
  start_ = Clock::now();
  idle_time_ = {};
  cpu_ = thread_cpu_time();
}

void LoadWorker::stop_measuring() {
  const auto now = Clock::now();
  Measurements& measurements = state_.report.measurements;
  measurements.elapsed = now - start_;
  measurements.busy = measurements.elapsed - idle_time_;
  measurements.cpu = thread_cpu_time() - cpu_;
  for (BotConnection& connection : connections_) connection.stop_measuring(now);
}

void LoadWorker::close_all() {
  for (BotConnection& connection : connections_) connection.close();
  const auto deadline = Clock::now() + load_close_timeout;
  while (state_.disconnected < std::ssize(connections_) && Clock::now() < deadline) poll();
}

}  // namespace snake::bots

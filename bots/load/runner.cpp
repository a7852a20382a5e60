#include "bots/load/runner.hpp"

#include <algorithm>
#include <deque>
#include <fmt/format.h>
#include <future>
#include <memory>
#include <stdexcept>

#include "bots/load/load_worker.hpp"
#include "bots/load/progress.hpp"
#include "bots/load/report_format.hpp"
#include "bots/net/beast_pool.hpp"
#include "bots/net/lean_pool.hpp"
#include "bots/net/resolve.hpp"

namespace snake::bots {
namespace {

/// After the ramp, measuring waits at most this long for bots that have neither joined nor failed.
constexpr std::chrono::seconds join_timeout{10};
/// A run is sampled once a second, or less often if that would give it more samples than this.
constexpr int max_samples = 600;

std::unique_ptr<WebSocketPool> make_pool(const Endpoint& server) {
  if (server.tls) return std::make_unique<BeastPool>(server);
  return std::make_unique<LeanPool>(resolve(server));
}

LiveCounts total_counts(const std::deque<LoadWorker>& workers) {
  LiveCounts all;
  for (const LoadWorker& worker : workers) all.add(worker.counts());
  return all;
}

Sample take_sample(std::deque<LoadWorker>& workers, Clock::time_point now) {
  RecentTimes recent;
  for (LoadWorker& worker : workers) recent.add(worker.take_recent_times());
  const LiveCounts counts = total_counts(workers);
  return {now, counts.playing, counts.failures, recent.gaps.percentiles(), recent.acks.percentiles()};
}

/// Shows progress, samples the run, starts the measuring when the ramp is over, and returns when the run should end.
LoadRun supervise(const LoadConfig& config, std::deque<LoadWorker>& workers, std::atomic<LoadPhase>& phase,
                  const InterruptSignals& interrupts, std::FILE* out) {
  ProgressPrinter progress(out, config.players);
  const Seconds sample_interval = std::max(Seconds(1), (config.ramp() + config.duration) / max_samples);
  auto start = Clock::now();
  LoadRun run{.timeline = {{.at = start}}, .ramp_end = start};
  while (!interrupts.wait_for(std::chrono::milliseconds(20))) {
    const auto now = Clock::now();
    const LiveCounts counts = total_counts(workers);
    const Seconds elapsed = now - start;
    if (phase == LoadPhase::ramp) run.ramp_end = now;
    if (counts.disconnected == config.players || (phase == LoadPhase::measuring && elapsed >= config.duration))
      return run;

    const bool all_settled = counts.settled == config.players && counts.playing > 0;
    const bool ramp_is_over =
        phase == LoadPhase::ramp && elapsed >= (all_settled ? config.ramp() : config.ramp() + join_timeout);
    if (ramp_is_over || now - run.timeline.back().at >= sample_interval)
      run.timeline.push_back(take_sample(workers, now));
    if (ramp_is_over) {
      phase = LoadPhase::measuring;
      start = now;
      progress.start_phase(fmt::format("Measuring for {} s", config.duration.count()));
    } else {
      progress.show(elapsed, counts);
    }
  }
  run.interrupted = true;
  return run;
}

}  // namespace

LoadRun run_load(const LoadConfig& config, const InterruptSignals& interrupts, std::FILE* progress) {
  fmt::print(progress, "Joining {} over {:g} s\n", config.url.to_string(), config.ramp().count());
  std::fflush(progress);
  std::deque<LoadWorker> workers;
  for (int first = 0; first < config.threads; ++first)
    workers.emplace_back(config, make_pool(config.url.endpoint), first);

  std::atomic<LoadPhase> phase = LoadPhase::ramp;
  std::vector<std::future<LoadReport>> reports;
  LoadRun run;
  try {
    for (LoadWorker& worker : workers)
      reports.push_back(std::async(std::launch::async, [&] { return worker.run(phase); }));
    run = supervise(config, workers, phase, interrupts, progress);
  } catch (...) {
    phase = LoadPhase::finished;  // The futures' destructors wait for their threads to see this.
    throw;
  }
  phase = LoadPhase::finished;
  const auto end = Clock::now();

  run.report.players = config.players;
  for (auto& part : reports) run.report.add(part.get());
  // The last sample is taken now, because only the end of a run shows a stall that never ended.
  run.timeline.push_back(take_sample(workers, end));
  run.timeline.back().playing = run.report.connected;
  return run;
}

void require_a_player(const LoadReport& report, const ServerUrl& url) {
  if (report.joined > 0) return;
  const bool is_unreachable = std::ranges::all_of(
      report.failures, [](const auto& failure) { return failure.first.starts_with("cannot connect"); });
  throw std::runtime_error(fmt::format("no bot could join {}: {}.{}", url.to_string(), format_failures(report),
                                       is_unreachable ? " Check that snake-server runs there." : ""));
}

}  // namespace snake::bots

#include "bots/load/runner.hpp"

#include <deque>
#include <fmt/format.h>
#include <future>
#include <memory>

#include "bots/cli/interrupt_signals.hpp"
#include "bots/load/load_worker.hpp"
#include "bots/load/progress.hpp"
#include "bots/net/beast_pool.hpp"
#include "bots/net/lean_pool.hpp"
#include "bots/net/resolve.hpp"

namespace snake::bots {
namespace {

/// After the ramp, measuring waits at most this long for bots that have neither joined nor failed.
constexpr std::chrono::seconds join_timeout{10};

std::unique_ptr<WebSocketPool> make_pool(const Endpoint& server) {
if (server.tls) return std::make_unique<BeastPool>(server);
return std::make_unique<LeanPool>(resolve(server));
}

LiveCounts total_counts(const std::deque<LoadWorker>& workers) {
  LiveCounts all;
  for (const LoadWorker& worker : workers) all.add(worker.counts());
  return all;
}

/// Shows progress, starts the measuring when the ramp is over, and returns when the run should end.
void supervise(const LoadConfig& config, const std::deque<LoadWorker>& workers, std::atomic<LoadPhase>& phase,
               const InterruptSignals& interrupts, std::FILE* out) {
  ProgressPrinter progress(out, config.players);
  auto start = Clock::now();
  while (!interrupts.wait_for(std::chrono::milliseconds(20))) {
    const LiveCounts counts = total_counts(workers);
    const Seconds elapsed = Clock::now() - start;
    if (counts.disconnected == config.players || (phase == LoadPhase::measuring && elapsed >= config.duration)) return;

    const bool all_settled = counts.settled == config.players && counts.playing > 0;
    if (phase == LoadPhase::ramp && (all_settled ? elapsed >= config.ramp : elapsed >= config.ramp + join_timeout)) {
      phase = LoadPhase::measuring;
      start = Clock::now();
      progress.start_phase(fmt::format("Measuring for {} s", config.duration.count()));
    } else {
      progress.show(elapsed, counts);
    }
  }
}

}  // namespace

LoadReport run_load(const LoadConfig& config, std::FILE* progress) {
  std::deque<LoadWorker> workers;
  for (int first = 0; first < config.threads; ++first) workers.emplace_back(config, make_pool(config.url.endpoint), first);

  const InterruptSignals interrupts;
  std::atomic<LoadPhase> phase = LoadPhase::ramp;
  std::vector<std::future<LoadReport>> reports;
  try {
    for (LoadWorker& worker : workers)
      reports.push_back(std::async(std::launch::async, [&] { return worker.run(phase); }));
    supervise(config, workers, phase, interrupts, progress);
  } catch (...) {
    phase = LoadPhase::finished;  // The futures' destructors wait for their threads to see this.
    throw;
  }
  phase = LoadPhase::finished;

  LoadReport report{.players = config.players};
  for (auto& part : reports) report.add(part.get());
  return report;
}

}  // namespace snake::bots

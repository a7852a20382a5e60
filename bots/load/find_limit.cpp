#include "bots/load/find_limit.hpp"

#include <chrono>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "bots/load/limit_search.hpp"
#include "bots/load/report_format.hpp"
#include "bots/load/runner.hpp"

namespace snake::bots {
namespace {

/// A server that was overloaded goes on refusing newcomers for about a second, which must not fail the next run.
constexpr std::chrono::seconds rest_after_miss{2};

Thresholds with_defaults(Thresholds thresholds, std::optional<std::chrono::milliseconds> tick) {
  thresholds.are_failures_default = !thresholds.max_failures;
  thresholds.max_failures = thresholds.max_failures.value_or(0);
  if (tick && !thresholds.min_rate && !thresholds.max_gap_ms && !thresholds.max_ack_ms) {
    const auto tick_ms = static_cast<double>(tick->count());
    thresholds.are_times_default = true;
    thresholds.min_rate = 950 / tick_ms;
    thresholds.max_gap_ms = 1.5 * tick_ms;
  }
  return thresholds;
}

std::string describe_miss(const LoadRun& run) {
  std::string text =
      fmt::format("With {} it missed {}.", count_players(run.report.players), fmt::join(run.missed, "; "));
  if (!run.report.failures.empty()) text += fmt::format("\nThe failures were: {}.", format_failures(run.report));
  for (const std::string& warning : warnings(run.report)) text += '\n' + warning;
  return text;
}

}  // namespace

bool FoundLimit::is_servers_limit() const { return first_miss && !interrupted && warnings(first_miss->report).empty(); }

FoundLimit find_limit(LoadConfig config, int ceiling, const Thresholds& thresholds, const InterruptSignals& interrupts,
                      std::FILE* progress) {
  FoundLimit found;
  LimitSearch search(config.players, ceiling);
  while (search.next() && !found.interrupted) {
    config.players = *search.next();
    fmt::print(progress, "Trying {}\n", count_players(config.players));
    LoadRun& run = found.runs.emplace_back(run_load(config, interrupts, progress));
    if (found.runs.size() == 1) require_a_player(run.report, config.url);
    found.interrupted = run.interrupted;
    if (run.interrupted) break;  // A part of a run shows neither that the server holds its players, nor that it cannot.

    run.thresholds = with_defaults(thresholds, run.report.tick);
    run.missed = missed_thresholds(run.report, run.thresholds);
    fmt::print(progress, "{}\n\n", describe_verdict(run));
    std::fflush(progress);
    if (run.missed.empty()) {
      search.record_held(config.players);
      found.best = run;
    } else {
      search.record_missed(config.players);
      found.first_miss = run;
      found.interrupted = search.next() && interrupts.wait_for(rest_after_miss);
    }
  }
  return found;
}

std::string describe_limit(const FoundLimit& found) {
  const auto& miss = found.first_miss;
  std::string text = found.best ? fmt::format("The server holds {}{}.", found.is_servers_limit() ? "" : "at least ",
                                              count_players(found.best->report.players))
                                : "No run met the thresholds.";
  if (miss) text += '\n' + describe_miss(*miss);
  if (found.interrupted) return text + "\nThe search was interrupted.";
  return miss ? text : text + "\nNo threshold was missed up to there, which is as far as the search may go (--up-to).";
}

}  // namespace snake::bots

#include "bots/load/report.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace snake::bots {

void RecentTimes::add(const RecentTimes& other) {
  gaps.add(other.gaps);
  acks.add(other.acks);
}

void Measurements::add(const Measurements& other) {
  elapsed = std::max(elapsed, other.elapsed);
  played += other.played;
  updates += other.updates;
  if (other.slowest_rate) add_rate(*other.slowest_rate);
  gaps.add(other.gaps);
  acks.add(other.acks);
  update_bytes += other.update_bytes;
  bytes_received += other.bytes_received;
  bytes_sent += other.bytes_sent;
  turns += other.turns;
  deaths += other.deaths;
  views += other.views;
  snakes_seen += other.snakes_seen;
  food_seen += other.food_seen;
  cpu += other.cpu;
  busy = std::max(busy, other.busy);
}

void Measurements::add_rate(double rate) { slowest_rate = std::min(rate, slowest_rate.value_or(rate)); }

void LoadReport::add(const LoadReport& other) {
  players += other.players;
  joined += other.joined;
  connected += other.connected;
  for (const auto& [cause, count] : other.failures) failures[cause] += count;
  explanations.insert(other.explanations.begin(), other.explanations.end());
  updates_limited = updates_limited || other.updates_limited;
  tick = std::max(tick, other.tick);
  measurements.add(other.measurements);
}

std::int64_t LoadReport::failure_count() const {
  std::int64_t total = 0;
  for (const auto& [cause, count] : failures) total += count;
  return total;
}

std::vector<std::string> missed_thresholds(const LoadReport& report, const Thresholds& thresholds) {
  std::vector<std::string> missed;
  const auto name_time = [&](std::string_view flag, double limit, std::string_view unit) {
    return thresholds.are_times_default ? fmt::format("the target of {:g} {}", limit, unit)
                                        : fmt::format("{} {:g}", flag, limit);
  };
  const auto check_times = [&](std::string_view flag, std::string_view unit, std::optional<double> limit,
                               const Histogram& times) {
    if (!limit) return;
    const std::string name = name_time(flag, *limit, unit);
    if (times.empty()) return missed.push_back(name + ": none was measured");
    const auto time = times.percentile(99).count();
    if (static_cast<double>(time) > *limit) missed.push_back(fmt::format("{}: 99% was {} ms", name, time));
  };

  const double rate = report.measurements.slowest_rate.value_or(0);
  if (thresholds.min_rate && rate < *thresholds.min_rate) {
    missed.push_back(fmt::format("{}: the slowest player got {:.3f} updates a second",
                                 name_time("--min-rate", *thresholds.min_rate, "updates a second"), rate));
  }
  check_times("--max-gap", "ms between updates", thresholds.max_gap_ms, report.measurements.gaps);
  check_times("--max-ack", "ms from turn to ack", thresholds.max_ack_ms, report.measurements.acks);

  const std::int64_t failures = report.failure_count();
  if (thresholds.max_failures && static_cast<double>(failures) > *thresholds.max_failures) {
    const std::string name = thresholds.are_failures_default
                                 ? "the target of no failures"
                                 : fmt::format("--max-failures {:g}", *thresholds.max_failures);
    missed.push_back(fmt::format("{}: there were {}", name, failures));
  }
  return missed;
}

bool met_address_limit(const LoadReport& report) {
  const auto full = report.explanations.find("server_full");
  return report.updates_limited || (full != report.explanations.end() && full->second.starts_with("your address")) ||
         report.failures.contains("handshake refused with HTTP 429");
}

bool is_bottleneck(const Measurements& measurements) { return measurements.busy > 0.85 * measurements.elapsed; }

}  // namespace snake::bots

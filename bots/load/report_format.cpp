#include "bots/load/report_format.hpp"

#include <cerrno>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>
#include <system_error>

namespace snake::bots {
namespace {

using nlohmann::ordered_json;

/// Divides, but returns 0 if `count` is 0.
double per(auto amount, auto count) { return count > 0 ? static_cast<double>(amount) / static_cast<double>(count) : 0; }

std::string describe_times(const Histogram& times) {
  const auto ms = times.percentiles();
  if (!ms) return "none measured";
  return fmt::format("median {} ms, 90% {} ms, 99% {} ms, longest {} ms", ms->p50, ms->p90, ms->p99, ms->max);
}

ordered_json percentiles(const Histogram& times) {
  const auto ms = times.percentiles();
  if (!ms) return nullptr;
  return {{"p50", ms->p50}, {"p90", ms->p90}, {"p99", ms->p99}, {"max", ms->max}};
}

ordered_json run_json(const LoadRun& run) {
  const LoadReport& report = run.report;
  const Measurements& measurements = report.measurements;
  const double elapsed = measurements.elapsed.count();
  const double played = measurements.played.count();
  const auto per_view = [&](std::int64_t seen) {
    return measurements.views == 0 ? ordered_json() : ordered_json(per(seen, measurements.views));
  };
  return {{"players", report.players},
          {"joined", report.joined},
          {"connected", report.connected},
          {"seconds", elapsed},
          {"updates", measurements.updates},
          {"rate", per(measurements.updates, played)},
          {"slowest_rate", measurements.slowest_rate.value_or(0)},
          {"gap_ms", percentiles(measurements.gaps)},
          {"ack_ms", percentiles(measurements.acks)},
          {"received_rate", per(measurements.bytes_received, played)},
          {"sent_rate", per(measurements.bytes_sent, played)},
          {"update_bytes", per(measurements.update_bytes, measurements.updates)},
          {"snakes_in_view", per_view(measurements.snakes_seen)},
          {"food_in_view", per_view(measurements.food_seen)},
          {"turns", measurements.turns},
          {"deaths", measurements.deaths},
          {"failures", report.failures},
          {"own_cores", per(measurements.cpu.count(), elapsed)},
          {"own_busy", per(measurements.busy.count(), elapsed)},
          {"bottleneck", is_bottleneck(measurements)},
          {"address_limited", met_address_limit(report)},
          {"interrupted", run.interrupted},
          {"missed", run.missed}};
}

}  // namespace

std::vector<ReportRow> report_rows(const LoadReport& report) {
  const Measurements& measurements = report.measurements;
  const double elapsed = measurements.elapsed.count();
  const double played = measurements.played.count();

  std::vector<ReportRow> rows;
  const auto row = [&](const std::string& name, const std::string& value) { rows.push_back({name, value}); };
  row("players connected",
      fmt::format("{} of {} after {:.1f} s ({} joined)", report.connected, report.players, elapsed, report.joined));
  row("updates a second",
      fmt::format("{:.2f} a player, {:.2f} the slowest, {:.0f} in all", per(measurements.updates, played),
                  measurements.slowest_rate.value_or(0), per(measurements.updates, elapsed)));
  row("gaps", describe_times(measurements.gaps));
  row("turn to ack", describe_times(measurements.acks));
  row("received",
      fmt::format("{:.2f} KB/s a player, {:.0f} bytes an update", per(measurements.bytes_received, played) / 1000,
                  per(measurements.update_bytes, measurements.updates)));
  row("sent", fmt::format("{:.2f} KB/s a player", per(measurements.bytes_sent, played) / 1000));
  row("in a view", measurements.views == 0
                       ? "none measured"
                       : fmt::format("{:.1f} snakes, {:.1f} food", per(measurements.snakes_seen, measurements.views),
                                     per(measurements.food_seen, measurements.views)));
  row("turns", fmt::format("{}, {:.1f} a player a second", measurements.turns, per(measurements.turns, played)));
  row("deaths", std::to_string(measurements.deaths));
  row("failures", format_failures(report));
  row("snake-bots used",
      fmt::format("{:.2f} cores; its busiest thread was {:.0f}% busy", per(measurements.cpu.count(), elapsed),
                  100 * per(measurements.busy.count(), elapsed)));
  return rows;
}

std::string format_table(const LoadReport& report) {
  std::string table;
  for (const auto& [name, value] : report_rows(report)) table += fmt::format("{:<19}{}\n", name, value);
  for (const std::string& warning : warnings(report)) table += fmt::format("\n{}\n", warning);
  return table;
}

std::vector<std::string> warnings(const LoadReport& report) {
  std::vector<std::string> all;
  if (is_bottleneck(report.measurements)) {
    all.emplace_back(
        "snake-bots was itself the bottleneck, so the server may be faster than this.\n"
        "Try --blind, more --threads, or another machine.");
  }
  if (met_address_limit(report)) {
    all.emplace_back(
        "The server's limits for one address held some bots back, so it may hold more than this.\n"
        "Name this machine's public address in the server's --exempt-address.");
  }
  if (report.failures.contains("cannot connect: " + std::generic_category().message(EADDRNOTAVAIL))) {
    all.emplace_back("This machine ran out of local ports, so the server may hold more than this.");
  }
  return all;
}

std::string format_json(const LoadRun& run) { return run_json(run).dump(2) + '\n'; }

std::string format_json(const FoundLimit& found) {
  ordered_json object{{"limit", found.best ? found.best->report.players : 0},
                      {"missed_at", found.first_miss ? ordered_json(found.first_miss->report.players) : ordered_json()},
                      {"at_least", !found.is_servers_limit()}};
  for (const LoadRun& run : found.runs) object["runs"].push_back(run_json(run));
  return object.dump(2) + '\n';
}

std::string format_failures(const LoadReport& report) {
  std::string list;
  for (const auto& [cause, count] : report.failures) {
    list +=
        fmt::format("{}{} ({})", list.empty() ? "" : "; ", cause, count == 1 ? "once" : fmt::format("{} times", count));
    const auto said = report.explanations.find(cause);
    if (said != report.explanations.end()) list += fmt::format(R"(, "{}")", said->second);
  }
  return list.empty() ? "none" : list;
}

std::string describe_verdict(const LoadRun& run) {
  if (run.interrupted) return "Interrupted";
  if (!run.missed.empty()) return fmt::format("Missed {}", fmt::join(run.missed, "; "));
  return "Held, with these gaps: " + describe_times(run.report.measurements.gaps);
}

std::string count_players(int players) { return fmt::format("{} player{}", players, players == 1 ? "" : "s"); }

}  // namespace snake::bots

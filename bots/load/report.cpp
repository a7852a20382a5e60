#include "bots/load/report.hpp"

#include <fmt/format.h>

namespace snake::bots {
namespace {

std::string describe(const Histogram& times) {
  if (times.empty()) return "none measured";
  return fmt::format("median {} ms, 90% {} ms, 99% {} ms, longest {} ms", times.percentile(50).count(),
                     times.percentile(90).count(), times.percentile(99).count(), times.percentile(100).count());
}

}  // namespace

std::string to_table(const Report& report) {
  const auto updates = static_cast<double>(report.updates);
  const double kb_received = static_cast<double>(report.bytes_received) / 1000;

  std::string table;
  const auto row = [&](std::string_view name, const std::string& value) {
    table += fmt::format("{:<19}{}\n", name, value);
  };
  row("players connected", fmt::format("{} of {} after {:.1f} s ({} joined)", report.connected, report.players,
                                       report.elapsed.count(), report.joined));
  row("updates a second",
      fmt::format("{:.1f} a player, {:.0f} in all", updates / report.played.count(), updates / report.elapsed.count()));
  row("gaps", describe(report.gaps));
  row("received",
      fmt::format("{} bytes, {:.1f} KB/s a player", report.bytes_received, kb_received / report.played.count()));
  row("sent", fmt::format("{} bytes", report.bytes_sent));
  row("turns", std::to_string(report.turns));
  row("deaths", std::to_string(report.deaths));
  row("errors", list_errors(report));
  return table;
}

std::string list_errors(const Report& report) {
  std::string list;
  for (const auto& [cause, count] : report.errors)
    list += fmt::format("{}{} ({})", list.empty() ? "" : "; ", cause, count);
  return list.empty() ? "none" : list;
}

}  // namespace snake::bots

#include "bots/load/command.hpp"

#include <algorithm>
#include <boost/algorithm/string/trim.hpp>
#include <fmt/format.h>

#include "bots/cli/numbers.hpp"
#include "bots/load/report_format.hpp"
#include "bots/load/rooms.hpp"
#include "bots/load/runner.hpp"
#include "common/json/fields.hpp"
#include "common/os/file_limit.hpp"
#include "common/protocol/limits.hpp"

namespace snake::bots {
namespace {

/// Sets the length of the ramp when --ramp is not given.
constexpr double default_joins_per_second = 2000;
constexpr std::int64_t max_threshold = 1'000'000;
constexpr auto feed_names = std::to_array<std::string_view>({"delta", "full"});

LoadConfig read_load_config(const LoadFlags& flags) {
  const std::int64_t longest = LoadConfig::max_duration.count();
  LoadConfig config{.url = parse_server_url(flags.url),
                    .players = parse_number<int>(flags.players, "--players", 1, LoadConfig::max_players),
                    .duration = std::chrono::seconds(parse_number<int>(flags.seconds, "--seconds", 1, longest)),
                    .feed = std::string(feed_names[choose(flags.feed, "--feed", feed_names)]),
                    .persona = static_cast<Persona>(choose(flags.persona, "--as", enum_names<Persona>)),
                    .threads = parse_number<int>(flags.threads, "--threads", 1, LoadConfig::max_threads),
                    .blind = flags.blind};
  config.ramp = Seconds(flags.ramp ? parse_number<double>(*flags.ramp, "--ramp", 0, longest)
                                   : config.players / default_joins_per_second);
  if (flags.room) {
    config.url.room = boost::trim_copy(*flags.room);
    if (config.url.room.empty()) throw BadInput("--room must be a room's code");
  }
  if (flags.rooms && !config.url.room.empty()) throw BadInput("--rooms makes its own rooms, so name no room with it");
  if (flags.mode) {
    config.mode = boost::trim_copy(*flags.mode);
    if (config.mode.empty()) throw BadInput("--mode must name a mode, such as royale");
    if (flags.rooms || !config.url.room.empty()) throw BadInput("--mode is for quick play, so name no room with it");
  }
  return config;
}

Thresholds read_thresholds(const LoadFlags& flags) {
  const auto threshold = [](const std::optional<std::string>& text, std::string_view flag) {
    return text ? std::optional(parse_number<double>(*text, flag, 0, max_threshold)) : std::nullopt;
  };
  return {.min_rate = threshold(flags.min_rate, "--min-rate"),
          .max_gap_ms = threshold(flags.max_gap, "--max-gap"),
          .max_ack_ms = threshold(flags.max_ack, "--max-ack"),
          .max_failures = threshold(flags.max_failures, "--max-failures")};
}

/// Raises the limit on open files, and throws std::runtime_error if it is still too low.
void check_file_limit(const LoadConfig& config) {
  constexpr std::size_t other_files = 16;
  const std::size_t needed = other_files + config.players + config.threads;
  const std::size_t limit = raise_file_limit();
  if (limit < needed) {
    throw std::runtime_error(
        fmt::format("{} players need {} open files, but the limit is {}. Raise it (ulimit -Hn), or share the players "
                    "among several runs.",
                    config.players, needed, limit));
  }
}

}  // namespace

int run_load_command(const LoadFlags& flags) {
  LoadConfig config = read_load_config(flags);
  const Thresholds thresholds = read_thresholds(flags);
  check_file_limit(config);
  if (flags.rooms) {
    const int most = std::min(config.players, default_max_hosted_rooms);
    config.rooms = create_rooms(config.url, parse_number<int>(*flags.rooms, "--rooms", 1, most), config.players);
  }

  std::FILE* progress = flags.json ? stderr : stdout;
  const std::string address = config.url.to_string();
  fmt::print(progress, "Joining {} over {:g} s\n", address, config.ramp.count());
  std::fflush(progress);

  const LoadReport report = run_load(config, progress);
  if (report.joined == 0) {
    throw std::runtime_error(fmt::format("no bot could join {}: {}. Check that snake-server runs there and has room.",
                                         address, format_failures(report)));
  }
  const std::vector<std::string> missed = missed_thresholds(report, thresholds);
  fmt::print("{}", flags.json ? format_json(report, missed) : '\n' + format_table(report));
  std::fflush(stdout);
  for (const std::string& miss : missed) fmt::print(stderr, "snake-bots: missed {}\n", miss);
  return missed.empty() ? 0 : 2;
}

}  // namespace snake::bots

#include "bots/load/command.hpp"

#include <algorithm>
#include <boost/algorithm/string/trim.hpp>
#include <fmt/format.h>

#include "bots/cli/numbers.hpp"
#include "bots/cli/output_file.hpp"
#include "bots/load/find_limit.hpp"
#include "bots/load/html_report.hpp"
#include "bots/load/report_format.hpp"
#include "bots/load/rooms.hpp"
#include "bots/load/runner.hpp"
#include "common/json/fields.hpp"
#include "common/os/file_limit.hpp"
#include "common/protocol/limits.hpp"

namespace snake::bots {
namespace {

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
  if (flags.ramp) config.chosen_ramp = Seconds(parse_number<double>(*flags.ramp, "--ramp", 0, longest));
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
  if (flags.find_limit && flags.rooms)
    throw BadInput("--rooms sizes its rooms for one run, so leave it out with --find-limit");
  if (flags.up_to && !flags.find_limit) throw BadInput("--up-to goes with --find-limit");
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

/// Raises the limit on open files, and returns how many players it allows. Throws std::runtime_error if those are fewer
/// than `players`.
int check_file_limit(int players, int threads) {
  const std::size_t other_files = 16 + (3 * static_cast<std::size_t>(threads));
  const std::size_t limit = raise_file_limit();
  if (limit < other_files + players) {
    throw std::runtime_error(
        fmt::format("{} players need {} open files, but the limit is {}. Raise it (ulimit -Hn), or share the players "
                    "among several runs.",
                    players, other_files + players, limit));
  }
  return static_cast<int>(std::min<std::size_t>(limit - other_files, LoadConfig::max_players));
}

/// What a load test was asked to do and to print, with every flag checked.
struct LoadTask {
  LoadConfig config;
  Thresholds thresholds;
  bool json = false;
  std::optional<OutputFile> page;

  std::FILE* progress() const { return json ? stderr : stdout; }
};

std::string describe_single_run(const LoadRun& run) {
  std::string text =
      fmt::format("{} of {} played to the end.", run.report.connected, count_players(run.report.players));
  for (const std::string& miss : run.missed) text += fmt::format("\nThe run missed {}.", miss);
  for (const std::string& warning : warnings(run.report)) text += '\n' + warning;
  return text;
}

int run_once(const LoadTask& task) {
  const InterruptSignals interrupts;
  LoadRun run = run_load(task.config, interrupts, task.progress());
  require_a_player(run.report, task.config.url);
  run.thresholds = task.thresholds;
  run.missed = missed_thresholds(run.report, run.thresholds);

  fmt::print("{}", task.json ? format_json(run) : '\n' + format_table(run.report));
  std::fflush(stdout);
  for (const std::string& miss : run.missed) fmt::print(stderr, "snake-bots: missed {}\n", miss);
  if (task.page)
    task.page->write(format_html({task.config.url.to_string(), describe_single_run(run), {&run, 1}, &run.report}));
  return run.missed.empty() ? 0 : 2;
}

int run_search(const LoadTask& task, int ceiling) {
  const InterruptSignals interrupts;
  const FoundLimit found = find_limit(task.config, ceiling, task.thresholds, interrupts, task.progress());
  const LoadReport* best = found.best ? &found.best->report : nullptr;
  const std::string verdict = describe_limit(found);

  if (task.json) {
    fmt::print("{}", format_json(found));
  } else {
    fmt::print("{}{}\n", best != nullptr ? format_table(*best) + '\n' : "", verdict);
  }
  std::fflush(stdout);
  if (task.page) task.page->write(format_html({task.config.url.to_string(), verdict, found.runs, best}));
  return best != nullptr ? 0 : 2;
}

}  // namespace

int run_load_command(const LoadFlags& flags) {
  LoadTask task{read_load_config(flags), read_thresholds(flags), flags.json};
  LoadConfig& config = task.config;
  if (flags.report) task.page.emplace("--report", *flags.report);
  if (flags.up_to) {
    const int ceiling = parse_number<int>(*flags.up_to, "--up-to", 1, LoadConfig::max_players);
    check_file_limit(ceiling, config.threads);
    return run_search(task, ceiling);
  }
  const int most_players = check_file_limit(config.players, config.threads);
  if (flags.find_limit) return run_search(task, most_players);
  if (flags.rooms) {
    const int most = std::min(config.players, default_max_hosted_rooms);
    config.rooms = create_rooms(config.url, parse_number<int>(*flags.rooms, "--rooms", 1, most), config.players);
  }
  return run_once(task);
}

}  // namespace snake::bots

#include "bots/contest/command.hpp"

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <limits>
#include <nlohmann/json.hpp>
#include <system_error>
#include <unistd.h>

#include "bots/cli/numbers.hpp"
#include "bots/cli/output_file.hpp"
#include "bots/contest/contest.hpp"
#include "bots/contest/private_server.hpp"
#include "bots/net/server_api.hpp"
#include "common/protocol/limits.hpp"

namespace snake::bots {
namespace {

using nlohmann::json;

constexpr int default_move_ms = 1000;
constexpr int watched_tick_ms = 100;
constexpr int battlesnake_round_ticks = 500;
constexpr int max_restarts = 100;
/// On a larger board a player sees only a part, and a Battlesnake must see it all.
constexpr int max_battlesnake_side = 64;

bool has_entrant(const ContestConfig& contest, Entrant::Kind kind) {
  return std::ranges::count(contest.entrants, kind, &Entrant::kind) > 0;
}

ContestConfig read_contest(const ContestFlags& flags) {
  ContestConfig contest{.entrants = read_entrants(flags.entrants),
                        .restarts = parse_number<int>(flags.restarts, "--restarts", 0, max_restarts),
                        .waits_for_audience = flags.watch};
  if (flags.wait) contest.wait = contest.remote_wait = read_wait(*flags.wait);
  if (flags.url && (flags.host || flags.port || flags.keep_open))
    throw BadInput("--host, --port and --keep-open are for a private server, so they do not go with --url");
  if (!flags.url && !flags.host && has_entrant(contest, Entrant::Kind::remote))
    throw BadInput("a remote entrant must be able to reach the server, so add --host 0.0.0.0 or --url");
  if (flags.url) contest.room = contest.shared_room = parse_server_url(*flags.url);
  if (!contest.room.room.empty()) throw BadInput("a contest makes its own room, so name none in --url");
  return contest;
}

json read_contest_settings(const ContestFlags& flags, const ContestConfig& contest) {
  json settings = read_match_settings(flags);
  const std::size_t players = contest.entrants.size();
  settings.update({{"contest", true}, {"bots", 0}, {"min_players", players}, {"max_players", players}});
  settings.emplace("tick_ms", default_move_ms);
  if (flags.map) settings["map"] = *flags.map;
  if (flags.no_replays) settings["record"] = false;
  if (flags.watch) settings["pace_ms"] = watched_tick_ms;

  const bool has_battlesnake = has_entrant(contest, Entrant::Kind::battlesnake);
  if (has_battlesnake && std::max(settings.value("width", 0), settings.value("height", 0)) > max_battlesnake_side)
    throw BadInput(fmt::format("with a Battlesnake, --width and --height must be at most {}", max_battlesnake_side));
  // Battlesnake has no walls that close, so they would put one at a disadvantage.
  int round_ticks = has_battlesnake ? battlesnake_round_ticks : 0;
  if (flags.round_ticks)
    round_ticks = parse_number<int>(*flags.round_ticks, "--round-ticks", 0, hosted_room_bounds.round_ticks);
  if (round_ticks > 0) settings["round_ticks"] = round_ticks;
  return settings;
}

std::filesystem::path make_folder(const std::optional<std::string>& chosen) {
  if (chosen) {
    std::error_code error;
    std::filesystem::create_directories(*chosen, error);
    if (error) throw std::system_error(error, "cannot make the folder " + *chosen);
    return std::filesystem::absolute(*chosen);
  }
  std::string path = std::filesystem::temp_directory_path() / "snake-contest-XXXXXX";
  if (mkdtemp(path.data()) == nullptr)
    throw std::system_error(errno, std::generic_category(), "cannot make a temporary folder (see --out)");
  return path;
}

/// Each contest gets a folder of its own for its logs, so that it overwrites none.
std::filesystem::path make_log_folder(const std::filesystem::path& parent) {
  for (int number = 1;; ++number) {
    const std::filesystem::path folder = parent / fmt::format("logs-{}", number);
    if (!std::filesystem::exists(folder) && std::filesystem::create_directory(folder)) return folder;
  }
}

bool is_same_file(const std::filesystem::path& first, const std::filesystem::path& second) {
  namespace fs = std::filesystem;
  std::error_code missing;
  return fs::equivalent(first, second, missing) ||
         fs::weakly_canonical(fs::absolute(first)) == fs::weakly_canonical(fs::absolute(second));
}

/// The server's refusal names its settings, which this turns into the flags that they came from.
CreatedRoom create_contest_room(const ServerUrl& server, const json& settings) {
  try {
    return create_room(server, settings);
  } catch (const std::runtime_error& error) {
    std::string reason = error.what();
    boost::replace_first(reason, "max_players must be from 1 to", "the number of entrants must be at most");
    boost::replace_first(reason, "raise width and height", "raise --width and --height");
    boost::replace_first(reason, ": map ", ": --map ");
    throw std::runtime_error(reason);
  }
}

std::string room_page(const ServerUrl& room) { return room.page_url() + "?room=" + room.room; }

/// The terminal or the pipe may have been closed, which must not keep the files from being saved.
void print_outcome(const ContestOutcome& outcome, const ContestConfig& contest) {
  const std::string text =
      fmt::format("\n{}\n{} rounds in {:.1f} s. Play these games again with --seed {}\nResults: {}\nLogs: {}\n",
                  format_table(outcome.results), outcome.results.rounds.size(), outcome.time.count(), contest.seed,
                  room_page(contest.room), contest.log_folder.string());
  std::signal(SIGPIPE, SIG_IGN);
  std::fputs(text.c_str(), stdout);
  std::fflush(stdout);
}

}  // namespace

void run_contest_command(const ContestFlags& flags) {
  ContestConfig contest = read_contest(flags);
  const json settings = read_contest_settings(flags, contest);
  const int port = parse_number<int>(flags.port.value_or("0"), "--port", 0, std::numeric_limits<std::uint16_t>::max());
  contest.rounds = settings["rounds"];
  contest.seed = settings["seed"];
  const std::filesystem::path folder = make_folder(flags.out);
  const auto csv_file = flags.csv ? std::optional(OutputFile("--csv", *flags.csv)) : std::nullopt;
  const auto json_file = flags.json ? std::optional(OutputFile("--json", *flags.json)) : std::nullopt;
  if (flags.csv && flags.json && is_same_file(*flags.csv, *flags.json))
    throw BadInput("--csv and --json must name two different files");
  contest.log_folder = make_log_folder(folder);

  const InterruptSignals interrupts;
  std::optional<PrivateServer> server;
  if (!flags.url) {
    server.emplace(folder, contest.log_folder / "server.log", flags.host.value_or("127.0.0.1"), port);
    contest.stop_server = [&server] { server->stop(); };
    contest.room = server->url();
    contest.shared_room = server->shared_url();
  }
  const CreatedRoom made = create_contest_room(contest.room, settings);
  contest.room.room = contest.shared_room.room = made.code;
  contest.host_token = made.host_token;
  fmt::print("Room {}: {} entrants, {} rounds, {} walls, seed {}\nBig screen: {}&screen\n", made.code,
             contest.entrants.size(), contest.rounds, settings.contains("round_ticks") ? "fixed" : "closing",
             contest.seed, room_page(contest.shared_room));
  std::fflush(stdout);

  const ContestOutcome outcome = run_contest(contest, interrupts);
  if (!outcome.results.rounds.empty()) {
    print_outcome(outcome, contest);
    if (csv_file) csv_file->write(format_csv(outcome.results));
    if (json_file) json_file->write(format_json(outcome.results, contest.room, settings));
    if (server) fmt::print("To open the results and the replays later, run:\n  {}\n", server->reopen_command());
  }
  if (!outcome.failure.empty()) throw std::runtime_error(outcome.failure);

  // Whoever watches wants the podium to stay on the screen.
  const bool stays_open = flags.keep_open || (flags.watch && isatty(STDIN_FILENO) == 1);
  if (!server || !stays_open) return;
  fmt::print("They are open now. Press Ctrl+C to stop.\n");
  std::fflush(stdout);
  while (!interrupts.wait_for(std::chrono::milliseconds(500))) {
  }
}

}  // namespace snake::bots

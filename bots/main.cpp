#include <CLI/CLI.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <charconv>
#include <cstdio>
#include <fmt/format.h>

#include "bots/load/load.hpp"
#include "common/protocol/bad_input.hpp"

namespace snake::bots {
namespace {

/// As typed. The numbers are read here, since CLI11 would take 010 for eight and name no range.
struct LoadFlags {
  std::string url = "ws://127.0.0.1:8080/ws";
  std::string players = "40";
  std::string seconds = "20";
};

int read_count(std::string text, std::string_view flag, std::int64_t most) {
  boost::trim(text);
  int count = 0;
  const char* last = text.data() + text.size();
  if (std::from_chars(text.data(), last, count).ptr != last || count < 1 || count > most) {
    throw BadInput(fmt::format("{} must be a whole number from 1 to {}", flag, most));
  }
  return count;
}

void add_load(CLI::App& app, LoadFlags& flags) {
  CLI::App& load = *app.add_subcommand("load", "Fill a server with bots that play, and report how well it kept up");
  load.option_defaults()->always_capture_default();
  load.add_option("--url", flags.url, "The server's WebSocket, or the address of its page")->type_name("URL");
  load.add_option("--players", flags.players, fmt::format("How many bots join, up to {}", Load::max_players))
      ->type_name("N");
  load.add_option("--seconds", flags.seconds, "How long they play; Ctrl+C ends the run early, with its report")
      ->type_name("N");
  load.footer(
      "Each bot has its own connection, steers for food and respawns when it dies.\n"
      "A server that keeps up gives every player one update a tick, with gaps of one tick.\n"
      "Bots past the server's --max-players count as the error room_full.\n"
      "The exit status is 0 if any bot joined.\n\n"
      "Example:\n"
      "  snake-bots load --url ws://127.0.0.1:8080/ws --players 40 --seconds 20");
}

void run_load(const LoadFlags& flags) {
  const Load load{.url = parse_url(flags.url),
                  .players = read_count(flags.players, "--players", Load::max_players),
                  .duration = std::chrono::seconds(read_count(flags.seconds, "--seconds", Load::max_duration.count()))};
  const std::string address = "ws://" + load.url.authority() + load.url.target();
  fmt::print("Playing at {} for {} s\n", address, load.duration.count());
  std::fflush(stdout);

  const Report report = run(load);
  if (report.joined == 0) {
    throw std::runtime_error(fmt::format("no bot could join {}: {}. Check that snake-server runs there and has room.",
                                         address, list_errors(report)));
  }
  fmt::print("\n{}", to_table(report));
}

int run_command(int argc, char** argv) {
  CLI::App app("Bots for Snake Arena. They play over WebSockets, as a browser does.", "snake-bots");
  app.set_version_flag("--version", "snake-bots " SNAKE_VERSION);
  app.failure_message([](const CLI::App*, const CLI::Error& error) {
    return fmt::format("snake-bots: {} (see --help)\n", error.what());
  });
  LoadFlags flags;
  add_load(app, flags);
  CLI11_PARSE(app, argc, argv);

  if (!app.got_subcommand("load")) throw BadInput("name a command, as in: snake-bots load (see --help)");
  run_load(flags);
  return 0;
}

}  // namespace
}  // namespace snake::bots

int main(int argc, char** argv) {
  try {
    return snake::bots::run_command(argc, argv);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "snake-bots: %s\n", error.what());
    return 1;
  }
}

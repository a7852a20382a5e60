#include <CLI/CLI.hpp>
#include <cstdio>
#include <fmt/format.h>

#include "bots/load/command.hpp"
#include "bots/load/load.hpp"
#include "common/protocol/bad_input.hpp"

namespace snake::bots {
namespace {

void add_load(CLI::App& app, LoadFlags& flags) {
  CLI::App& load = *app.add_subcommand("load", "Fill a server with bots that play, and report how well it kept up");
  load.option_defaults()->always_capture_default();
  const auto option = [&](const char* name, const char* kind, auto& value, const std::string& meaning) {
    return load.add_option(name, value, meaning)->type_name(kind);
  };
  option("--url", "URL", flags.url, "The server's WebSocket, or the address of its page");
  option("--players", "N", flags.players, fmt::format("How many bots join, up to {}", Load::max_players));
  option("--seconds", "N", flags.seconds, "How long they are measured; Ctrl+C ends the run early, with its report");
  option("--ramp", "SECONDS", flags.ramp, "How long they take to join, before that (default: 2,000 join a second)");
  option("--feed", "FEED", flags.feed, "delta or full");
  option("--room", "CODE", flags.room, "Join this room, instead of quick play");
  option("--rooms", "N", flags.rooms, "Make this many rooms, and share the bots among them");
  option("--threads", "N", flags.threads, "Threads for the bots");
  load.add_flag("--blind", flags.blind, "Cheap bots for the largest runs: they turn at random, twice a second");
  load.add_flag("--json", flags.json, "Print the report as JSON, and progress on standard error");

  const std::string thresholds = "Thresholds";
  option("--min-rate", "N", flags.min_rate, "Updates a second that every player must get")->group(thresholds);
  option("--max-gap", "MS", flags.max_gap, "What 99% of gaps between updates must not exceed")->group(thresholds);
  option("--max-ack", "MS", flags.max_ack, "What 99% of times from turn to ack must not exceed")->group(thresholds);
  option("--max-failures", "N", flags.max_failures, "Refusals, errors and lost connections allowed")->group(thresholds);
  load.footer(
      "Each bot has its own connection, steers for food and respawns when it dies.\n"
      "A server that keeps up gives every player one update a tick, with gaps of one tick.\n"
      "The exit status is 1 if no bot joined, and 2 if a threshold was missed.\n\n"
      "Example:\n"
      "  snake-bots load --url ws://127.0.0.1:8080/ws --players 2000 --blind --min-rate 9.9 --max-gap 150");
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
  return run_load(flags);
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

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cstdio>
#include <fmt/format.h>

#include "bots/battlesnake/command.hpp"
#include "bots/contest/command.hpp"
#include "bots/load/command.hpp"
#include "bots/load/config.hpp"
#include "bots/net/trust.hpp"
#include "bots/trial/command.hpp"
#include "common/json/bad_input.hpp"

namespace snake::bots {
namespace {

constexpr const char* url_help = "The server's WebSocket, or the address of its page";

/// Returns a function that adds an option to the subcommand.
auto option_adder(CLI::App& command) {
  command.option_defaults()->always_capture_default();
  return [&command](const char* name, const char* type_name, auto& value, const std::string& help) {
    return command.add_option(name, value, help)->type_name(type_name);
  };
}

void add_trial(CLI::App& app, TrialFlags& flags) {
  CLI::App& trial = *app.add_subcommand("trial", "Play your bot against house bots at full speed, and print the table");
  const auto option = option_adder(trial);
  option("--url", "URL", flags.url, url_help);
  option("--rounds", "N", flags.rounds, "How many royale rounds are played");
  option("--seed", "N", flags.seed, "The same seed gives the same games (default: a new one, which is printed)");
  option("--level", "LEVEL", flags.level, "The house bots': easy, normal or hard");
  option("--bots", "N", flags.bots, "House bots fill to this many snakes, so 2 is a duel");
  option("--width", "N", flags.width, "The board's width (default: 40)");
  option("--height", "N", flags.height, "The board's height (default: 40)");
  option("--tick-ms", "MS", flags.tick_ms, "How long a tick waits for your bot (default: 5000)");
  option("--wait", "SECONDS", flags.wait, "How long your bot may take to join, and to exit after the last round");
  trial.footer(
      "After the options come -- and your bot's command, which gets the room's address as one more argument.\n"
      "The server must run with --allow-lockstep.\n\n"
      "Example:\n"
      "  snake-bots trial --level easy --seed 1 -- python3 bot.py");
}

void add_contest(CLI::App& app, ContestFlags& flags) {
  CLI::App& contest = *app.add_subcommand("contest", "Play bots against each other for many rounds, and rank them");
  const auto option = option_adder(contest);
  option("--bot", "NAME=WHAT", flags.entrants,
         "An entrant: a command, a Battlesnake's URL, easy, normal, hard or remote")
      ->allow_extra_args(false)
      ->default_str("");
  option("--rounds", "N", flags.rounds, "How many royale rounds are played");
  option("--seed", "N", flags.seed, "The same seed gives the same table (default: a new one, which is printed)");
  option("--width", "N", flags.width, "The board's width (default: 40)");
  option("--height", "N", flags.height, "The board's height (default: 40)");
  option("--map", "NAME", flags.map, "A built-in map, or rotate");
  option("--round-ticks", "N", flags.round_ticks,
         "Keep the walls fixed, and end a round after N ticks (default: 500 with a Battlesnake, else 0 for off)");
  option("--tick-ms", "MS", flags.tick_ms, "How long a move may take (default: 1000)");
  option("--wait", "SECONDS", flags.wait, "How long entrants may take to join (default: 30, and 600 for remote ones)");
  option("--restarts", "N", flags.restarts, "How often an entrant that crashes is started again");
  option("--csv", "FILE", flags.csv, "Save the table for a spreadsheet");
  option("--json", "FILE", flags.json, "Save the table, and each round's winner and replay");
  option("--out", "FOLDER", flags.out, "Keep the logs and replays here (default: a new temporary folder)");
  contest.add_flag("--no-replays", flags.no_replays, "Record no replays");
  contest.add_flag("--watch", flags.watch, "Wait for the big screen to be opened, and play at a human speed");
  contest.add_flag("--keep-open", flags.keep_open, "Keep the private server running afterwards, until Ctrl+C");
  option("--host", "ADDRESS", flags.host, "Where the private server listens; 0.0.0.0 lets other machines in");
  option("--port", "N", flags.port, "The private server's port (default: a free one)");
  option("--url", "URL", flags.url, "Use this server, which needs --allow-lockstep, instead of a private one");
  contest.footer(
      "A command runs in a shell, and gets the room's address as one more argument.\n\n"
      "Example:\n"
      "  snake-bots contest --rounds 200 --bot 'Ada=python3 ada.py' --bot 'Cy=http://127.0.0.1:8000' --bot House=hard");
}

void add_battlesnake(CLI::App& app, BattlesnakeFlags& flags) {
  CLI::App& bridge = *app.add_subcommand("battlesnake", "Let a Battlesnake (API version 1) play here, against people");
  const auto option = option_adder(bridge);
  option("--snake", "URL", flags.snakes, "The Battlesnake's web server; repeat it for snakes that play each other")
      ->allow_extra_args(false)
      ->default_str(flags.snakes.front());
  option("--name", "NAME", flags.names, "The name of each snake, in order (default: its author)")
      ->allow_extra_args(false)
      ->default_str("")
      ->envname("SNAKE_NAME");
  option("--key", "KEY", flags.keys, "The player key of each snake, in order (default: a new one)")
      ->allow_extra_args(false)
      ->default_str("")
      ->envname("SNAKE_KEY");
  option("--url", "URL", flags.url, url_help);
  option("--room", "CODE", flags.room, "Join this room, instead of making one of 19x19 at 500 ms");
  option(
      "--ruleset", "NAME", flags.ruleset,
      "standard (fixed walls, the default), royale, wrapped or solo; in another's room, only what the snake is told");
  option("--bots", "N", flags.bots, "House bots fill the new room to this many snakes (default: 4, or 0 for several)");
  option("--wait", "SECONDS", flags.wait, "How long people have to join before the bridge starts the first round");
  option("--reconnect", "SECONDS", flags.reconnect, "How long it tries to get back after it loses the connection");
  bridge.add_flag("--quiet", flags.quiet, "Print only problems");
  bridge.footer(
      "It plays until Ctrl+C, or the room's last round.\n\n"
      "Examples:\n"
      "  snake-bots battlesnake --snake http://127.0.0.1:8000 --url ws://127.0.0.1:8080/ws\n"
      "  snake-bots battlesnake --name Old --snake http://127.0.0.1:8000 --name New --snake http://127.0.0.1:8001");
}

void add_load(CLI::App& app, LoadFlags& flags) {
  CLI::App& load = *app.add_subcommand("load", "Fill a server with bots that play, and report how well it kept up");
  const auto option = option_adder(load);
  // Compose gives a --url of its own, which a later one must be able to replace.
  option("--url", "URL", flags.url, url_help)->take_last();
  option("--players", "N", flags.players, fmt::format("How many bots join, up to {}", LoadConfig::max_players));
  option("--seconds", "N", flags.seconds, "How long they are measured; Ctrl+C ends the run early, with its report");
  option("--ramp", "SECONDS", flags.ramp, "How long they take to join (default: 2,000 a second, or 200 with TLS)");
  option("--feed", "FEED", flags.feed, "delta or full");
  option("--mode", "MODE", flags.mode, "The mode of quick play (default: the server's own)");
  option("--as", "WHO", flags.persona, "bot; person, whose scores count; or page, which also pings as a browser does");
  option("--room", "CODE", flags.room, "Join this room, instead of quick play");
  option("--rooms", "N", flags.rooms, "Make this many rooms, and share the bots among them");
  option("--threads", "N", flags.threads, "Threads for the bots");
  load.add_flag("--blind", flags.blind, "Cheap bots for the largest runs: they turn at random, twice a second");
  load.add_flag("--json", flags.json, "Print the report as JSON, and progress on standard error");
  option("--report", "FILE.html", flags.report, "Also write the report as a page, with charts over time");
  load.add_flag("--find-limit", flags.find_limit, "Raise --players until a threshold is missed, and say how many fit");
  option("--up-to", "N", flags.up_to, "The most players that --find-limit tries (default: as many as it can open)");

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
      "  snake-bots load --url https://snake.example.org --blind --find-limit --report limit.html\n"
      "  snake-bots load --url ws://127.0.0.1:8080/ws --players 2000 --blind --min-rate 9.9 --max-gap 150");
}

/// Every subcommand can connect through TLS, so each gets this option.
void add_ca_file(CLI::App& app) {
  for (CLI::App* command : app.get_subcommands({})) {
    command
        ->add_option_function<std::string>("--ca-file", trust_authorities,
                                           "For https:// and wss://, also trust the authorities in this PEM file")
        ->type_name("FILE");
  }
}

int run_command(int argc, char** argv) {
  CLI::App app("Bots for Snake Arena. They play over WebSockets, as a browser does.", "snake-bots");
  app.set_version_flag("--version", "snake-bots " SNAKE_VERSION);
  app.failure_message([](const CLI::App* failed, const CLI::Error& error) {
    const char* hint = "";
    if (failed->got_subcommand("trial")) hint = "your bot's command goes after --; ";
    if (failed->got_subcommand("contest") && dynamic_cast<const CLI::ExtrasError*>(&error) != nullptr)
      hint = "an entrant with spaces goes in quotes, as in --bot 'Ada=python3 ada.py'; ";
    return fmt::format("snake-bots: {} ({}see --help)\n", error.what(), hint);
  });
  app.require_subcommand(0, 1);
  TrialFlags trial;
  ContestFlags contest;
  BattlesnakeFlags battlesnake;
  LoadFlags load;
  add_trial(app, trial);
  add_contest(app, contest);
  add_battlesnake(app, battlesnake);
  add_load(app, load);
  add_ca_file(app);
  // CLI11 is not given what follows --, because it would split a word such as [1,2] into a list.
  char** const end = argv + argc;
  char** const dashes = std::find(argv, end, std::string_view("--"));
  if (dashes != end) trial.command.assign(dashes + 1, end);
  CLI11_PARSE(app, static_cast<int>(dashes - argv), argv);
  if (!trial.command.empty() && !app.got_subcommand("trial")) throw BadInput("only trial takes a command after --");

  if (app.got_subcommand("load")) return run_load_command(load);
  if (app.got_subcommand("battlesnake")) return run_battlesnake_command(battlesnake);
  if (app.got_subcommand("trial")) {
    run_trial_command(trial);
  } else if (app.got_subcommand("contest")) {
    run_contest_command(contest);
  } else {
    throw BadInput("name a command, as in: snake-bots load, trial, contest or battlesnake (see --help)");
  }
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

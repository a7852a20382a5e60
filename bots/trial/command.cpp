#include "bots/trial/command.hpp"

#include <nlohmann/json.hpp>

#include "bots/cli/numbers.hpp"
#include "bots/net/server_api.hpp"
#include "bots/trial/trial.hpp"
#include "common/json/fields.hpp"
#include "common/protocol/game_enums.hpp"
#include "common/protocol/limits.hpp"

namespace snake::bots {
namespace {

using nlohmann::json;

json read_room_settings(const TrialFlags& flags) {
  json settings = read_match_settings(flags);
  settings["bot_level"] = enum_names<BotLevel>[choose(flags.level, "--level", enum_names<BotLevel>)];
  settings["bots"] = parse_number<int>(flags.bots, "--bots", 2, hosted_room_bounds.bots);
  return settings;
}

}  // namespace

void run_trial_command(const TrialFlags& flags) {
  if (flags.command.empty())
    throw BadInput("give your bot's command after --, as in: snake-bots trial -- python3 bot.py");
  const json settings = read_room_settings(flags);
  TrialConfig trial{.room = parse_server_url(flags.url),
                    .rounds = settings["rounds"],
                    .command = flags.command,
                    .timeout = read_wait(flags.wait)};
  if (!trial.room.room.empty()) throw BadInput("a trial makes its own room, so name none in --url");
  trial.room.room = create_room(trial.room, settings).code;

  const auto seed = settings["seed"].get<std::int64_t>();
  fmt::print("Room {}: {} rounds, {} snakes, {} house bots, seed {}\n", trial.room.room, trial.rounds,
             settings["bots"].get<int>(), settings["bot_level"].get<std::string>(), seed);
  std::fflush(stdout);

  const auto [results, player, time, exit] = run_trial(trial);
  const std::string losses = format_losses(results, player, trial.room);
  fmt::print("\n{}{}{}\n", losses, losses.empty() ? "" : "\n", format_standings(results, player));
  std::fflush(stdout);
  const Tick ticks = fetch_last_tick(trial.room, results.rounds.at(results.rounds.size() - 1));
  fmt::print("{} ticks in {:.1f} s: {:.0f} ticks a second. Play these games again with --seed {}\n", ticks,
             time.count(), static_cast<double>(ticks) / time.count(), seed);
  std::fflush(stdout);

  if (!exit) {
    throw std::runtime_error(fmt::format(
        R"(the command was ended, since it still ran {} s after the last round. It should exit on "last":true)",
        trial.timeout.count()));
  }
  if (!exit->success) throw std::runtime_error("the command " + exit->description + " after the last round");
}

}  // namespace snake::bots

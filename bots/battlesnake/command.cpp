#include "bots/battlesnake/command.hpp"

#include <algorithm>
#include <list>
#include <nlohmann/json.hpp>

#include "bots/battlesnake/bridge.hpp"
#include "bots/cli/interrupt_signals.hpp"
#include "bots/cli/numbers.hpp"
#include "bots/net/random_id.hpp"
#include "bots/net/server_api.hpp"
#include "common/json/fields.hpp"
#include "common/protocol/client_messages.hpp"
#include "common/protocol/names.hpp"

namespace snake::bots {
namespace {

using namespace std::chrono_literals;

constexpr int max_bridge_wait_seconds = 3600;
constexpr int max_bridged_snakes = 8;
/// House bots fill the bridge's own room to this many snakes, unless several Battlesnakes play each other.
constexpr int usual_snake_count = 4;
constexpr int bridge_round_ticks = 1000;

ServerUrl read_room_url(const BattlesnakeFlags& flags) {
  ServerUrl url = parse_server_url(flags.url);
  url.room = clean_room_code(flags.room.value_or(url.room));
  if (flags.room && url.room.empty()) throw BadInput("--room must be a room's code");
  if (flags.bots && !url.room.empty()) throw BadInput("--bots is only for a room that the bridge makes");
  return url;
}

std::optional<Ruleset> read_ruleset(const BattlesnakeFlags& flags) {
  if (!flags.ruleset) return std::nullopt;
  return static_cast<Ruleset>(choose(*flags.ruleset, "--ruleset", enum_names<Ruleset>));
}

/// The settings of the room that is most like a game of Battlesnake under that ruleset.
nlohmann::json settings_for(Ruleset ruleset, const BattlesnakeFlags& flags) {
  nlohmann::json settings{{"width", 19}, {"height", 19}, {"tick_ms", 500}};
  if (ruleset == Ruleset::solo) {
    if (flags.snakes.size() > 1 || flags.bots) throw BadInput("--ruleset solo is for one --snake, without --bots");
    settings["mode"] = "classic";
    return settings;
  }
  const int usual_bots = flags.snakes.size() == 1 ? usual_snake_count : 0;
  settings["mode"] = "royale";
  settings["bots"] = flags.bots ? parse_number<int>(*flags.bots, "--bots", 0, max_bridged_snakes) : usual_bots;
  if (ruleset != Ruleset::royale) settings["round_ticks"] = bridge_round_ticks;
  if (ruleset == Ruleset::wrapped) settings["walls"] = "wrap";
  return settings;
}

/// Reads the flags, and asks each snake for its details.
std::vector<Bridge::Config> read_bridge_configs(EventLoop& loop, const BattlesnakeFlags& flags) {
  const std::size_t count = flags.snakes.size();
  if (count > max_bridged_snakes)
    throw BadInput(fmt::format("--snake may be given up to {} times", max_bridged_snakes));
  if (flags.names.size() > count || flags.keys.size() > count)
    throw BadInput("give at most one --name and one --key for each --snake");
  const auto seconds = [](const std::string& text, const char* flag) {
    return std::chrono::seconds(parse_number<int>(text, flag, 0, max_bridge_wait_seconds));
  };
  const Bridge::Config shared{
      .connection = {.room = read_room_url(flags), .reconnect_time = seconds(flags.reconnect, "--reconnect")},
      .options = {.ruleset = read_ruleset(flags)},
      .lobby_time = seconds(flags.wait, "--wait")};

  std::vector<Bridge::Config> configs(count, shared);
  for (std::size_t i = 0; i < count; ++i) {
    Bridge::Config& config = configs[i];
    config.snake = parse_http_url(flags.snakes[i], "--snake");
    const BattlesnakeClient::Details details = BattlesnakeClient(loop, config.snake).fetch_details();
    config.connection.name = clean_name(i < flags.names.size() ? flags.names[i] : details.author);
    config.connection.key = i < flags.keys.size() ? flags.keys[i] : random_id();
    config.options.customizations = details.customizations;
    config.reports_rounds = i == 0;
  }
  // The server would do the same, but the bridge keeps the key out of the URL that it connects to and prints.
  const LinkIdentity link = parse_link_identity(flags.url);
  if (!link.key.empty()) configs.front().connection.key = link.key;
  if (!link.name.empty()) configs.front().connection.name = clean_name(link.name);
  return configs;
}

void run_bridges(EventLoop& loop, std::list<Bridge>& bridges) {
  const InterruptSignals interrupts;
  while (!std::ranges::all_of(bridges, &Bridge::finished)) {
    const auto now = Clock::now();
    Clock::time_point deadline = now + 50ms;
    for (const Bridge& bridge : bridges) deadline = std::min(deadline, bridge.deadline(now));
    loop.run_once(deadline);

    const bool interrupted = interrupts.wait_for(0ms);
    for (Bridge& bridge : bridges) {
      bridge.advance(Clock::now());
      if (interrupted) bridge.leave();
    }
  }
}

}  // namespace

int run_battlesnake_command(const BattlesnakeFlags& flags) {
  EventLoop loop;
  std::vector<Bridge::Config> configs = read_bridge_configs(loop, flags);
  Bridge::Config& first = configs.front();
  if (first.connection.room.room.empty()) {
    const Ruleset ruleset = first.options.ruleset.value_or(Ruleset::standard);
    const CreatedRoom made = create_room(first.connection.room, settings_for(ruleset, flags));
    for (Bridge::Config& config : configs) config.connection.room.room = made.code;
    first.connection.host_token = made.host_token;
  }

  std::list<Bridge> bridges;
  for (const Bridge::Config& config : configs)
    bridges.emplace_back(loop, BridgeLog(configs.size() > 1, flags.quiet), config);
  run_bridges(loop, bridges);
  for (const Bridge& bridge : bridges) bridge.log().print_totals();
  return std::ranges::any_of(bridges, &Bridge::failed) ? 1 : 0;
}

}  // namespace snake::bots

#include "server/cli/options.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <boost/algorithm/string.hpp>
#include <charconv>
#include <fmt/format.h>
#include <map>
#include <nlohmann/json.hpp>

#include "common/json/fields.hpp"
#include "common/protocol/names.hpp"
#include "common/protocol/server_messages.hpp"
#include "server/cli/environment.hpp"
#include "server/cli/map_flag.hpp"
#include "server/cli/moderation_options.hpp"
#include "server/cli/usable_cores.hpp"
#include "server/matchmaking/room_codes.hpp"
#include "server/moderation/word_filter.hpp"
#include "server/net/origin.hpp"

namespace snake {
namespace {

using nlohmann::json;

struct Flag {
  std::string_view group;
  std::string_view name;
  std::string_view value;  ///< What --help calls the value. "N" means a number, and a switch has no value.
  std::string_view help;
};

constexpr auto flags = std::to_array<Flag>({
    {"Network", "host", "ADDRESS", "Where to listen. 0.0.0.0 lets other machines in [127.0.0.1]"},
    {"Network", "port", "N", "The port of the page and the WebSocket; 0 picks a free one [8080]"},
    {"Network", "public-url", "URL", "The game's address in invitations and QR codes [the one that the browser is at]"},
    {"Network", "allow-origin", "URL,...",
     "Other sites that may connect and embed the game, such as https://example.org"},
    {"Network", "threads", "N", "Threads that share the rooms and connections [the cores it may use]"},
    {"Limits", "max-connections", "N", "WebSockets in all [20000, or what the file limit allows]"},
    {"Limits", "max-per-address", "N", "WebSockets from one public address [128]"},
    {"Limits", "max-rooms", "N", "Rooms that visitors may make [1000]"},
    {"Limits", "trusted-proxy", "CIDR,...", "Proxies whose X-Forwarded-For is believed, such as 127.0.0.1"},
    {"Limits", "exempt-address", "CIDR,...", "Your own load machines, which the limits for one address then spare"},
    {"Limits", "allow-lockstep", "", "Let visitors make rooms that tick as fast as their bots answer"},
    {"Page", "title", "TEXT", "The name on the page and on its links' preview cards [Snake Arena]"},
    {"Game", "mode", "MODE", "arena, royale, party, classic or relaxed. The flags below change it alone [arena]"},
    {"Game", "width", "N", "Cells across, 5 to 4096 [the mode's: 80 in arena]"},
    {"Game", "height", "N", "Cells down, 5 to 4096 [the mode's: 80 in arena]"},
    {"Game", "walls", "KIND", "solid kills, wrap leads to the other side, block stops [the mode's: solid in arena]"},
    {"Game", "map", "MAP",
     "A built-in map's name, rotate, none, or a text file of # and . [the mode's: none in arena]"},
    {"Game", "powerups", "", "Put pickups on the board: feast, dash, magnet and scissors"},
    {"Game", "tick-ms", "N", "Milliseconds a move, 10 to 10000 [the mode's: 100 in arena]"},
    {"Game", "bots", "N", "House bots fill the board to this many snakes [the mode's: 16 in arena]"},
    {"Game", "bot-level", "LEVEL", "How well house bots play: easy, normal or hard [normal, and a mix in arena]"},
    {"Game", "max-players", "N", "Players in one room [the mode's: 50 in arena]"},
    {"Game", "seed", "N", "Makes food, spawns and house bots repeatable [random]"},
    {"Moderation", "admin-token", "TOKEN", "A secret of 20 or more characters, which turns on the page /admin"},
    {"Moderation", "blocked-words", "FILE", "More words that a name may not hold, one on each line"},
    {"Moderation", "no-default-words", "", "Do not refuse the built-in list of English slurs and obscenities"},
    {"Storage", "data-dir", "PATH", "Where scores, replays and rooms are kept [~/.local/share/snake-server]"},
    {"Storage", "max-store-mb", "N", "Past this size the oldest replays go, but for those on a board [1024]"},
    {"Cluster", "node", "NAME", "This node's name, 1 to 8 letters and digits, by which a proxy finds its rooms"},
    {"Cluster", "redis", "URL", "Where nodes share rooms and scores, such as redis://:password@host:6379/0"},
    {"Cluster", "drain-seconds", "N", "The longest that a drain, begun by SIGUSR1, may take [600]"},
    {"Logging", "log-level", "LEVEL", "debug, info, warn, error or off [info]"},
    {"Logging", "log-json", "", "Write each line of the log as a JSON object"},
});

constexpr std::array<std::string_view, 5> log_levels{"debug", "info", "warn", "error", "off"};

constexpr std::array<std::string_view, 8> switch_words{"false", "true", "0", "1", "no", "yes", "off", "on"};

constexpr auto footer = R"(Each flag may be set in the environment instead, and a flag wins.

Examples:
  snake-server                                  play at http://localhost:8080/
  snake-server --host 0.0.0.0                   let others on the network join
  snake-server --walls wrap --tick-ms 70        a quicker game with no edges
  snake-server --mode royale --bots 8           rounds against seven house bots)";

/// The flags are gathered into a JSON object, so that they are checked by the same code as a new room's settings.
std::string field_name(std::string_view flag) { return boost::replace_all_copy(std::string(flag), "-", "_"); }

std::string variable_name(std::string_view flag) { return "SNAKE_" + boost::to_upper_copy(field_name(flag)); }

/// The variables that can set a flag, in the order in which they are tried. Hosting platforms set PORT.
std::vector<std::string> variables_of(std::string_view flag) {
  if (flag == "port") return {variable_name(flag), "PORT"};
  return {variable_name(flag)};
}

std::vector<std::string> list(const Fields& fields, std::string_view name) {
  std::vector<std::string> items;
  boost::split(items, fields.text(name).value_or(""), boost::is_any_of(", "));
  std::erase(items, "");
  return items;
}

bool is_on(const Fields& fields, std::string_view name) {
  return fields.choice(name, switch_words).value_or(0) % 2 == 1;
}

std::vector<IpNetwork> networks(const Fields& fields, std::string_view name) {
  std::vector<IpNetwork> parsed;
  for (const std::string& text : list(fields, name)) {
    const auto network = parse_network(text);
    if (!network)
      throw BadInput(fmt::format("{} must be like 192.0.2.7 or 192.0.2.0/24, not {}", name, json_string(text)));
    parsed.push_back(*network);
  }
  return parsed;
}

void read_limits(const Fields& fields, ServerConfig& config) {
  Limits& limits = config.limits;
  const auto count = [&](std::string_view name, int least, std::int64_t usual) {
    return static_cast<int>(fields.whole(name, least, 1'000'000).value_or(usual));
  };
  limits.connections = count("max_connections", 1, limits.connections);
  limits.connections_per_address = count("max_per_address", 1, limits.connections_per_address);
  limits.hosted_rooms = count("max_rooms", 0, static_cast<std::int64_t>(limits.hosted_rooms));
  limits.hosted_settings.lockstep = is_on(fields, "allow_lockstep");
  limits.store_bytes = std::int64_t{count("max_store_mb", 1, limits.store_bytes >> 20)} << 20;
  config.trusted_proxies = networks(fields, "trusted_proxy");
  config.exempt_addresses = networks(fields, "exempt_address");
  if (!std::ranges::all_of(config.exempt_addresses, is_one_site)) {
    throw BadInput("exempt_address must name your own machines: at most a /16 of IPv4, or a /48 of IPv6");
  }
}

void read_cluster(const Fields& fields, ServerConfig& config) {
  if (const auto node = fields.text("node")) config.node = clean_node(*node);
  if (const auto url = fields.text("redis")) config.redis = parse_redis_url(*url);
  if (config.redis && config.node.empty()) throw BadInput("redis needs --node, a name that no other node has");
  if (const auto seconds = fields.whole("drain_seconds", 1, 86'400))
    config.limits.drain_time = std::chrono::seconds(*seconds);
}

void read_site(const Fields& fields, ServerConfig& config) {
  Site& site = config.site;
  const bool is_local = config.host.starts_with("127.") || config.host == "::1" || config.host == "localhost";
  site.reach = is_local ? Reach::local : Reach::network;
  if (!raw_variable("SNAKE_IN_CONTAINER").empty()) site.reach = Reach::container;

  site.title = fields.text("title").value_or(site.title);
  if (site.title.size() > Site::max_title_bytes || !is_visible_line(site.title)) {
    throw BadInput(
        fmt::format("title must be visible text on one line, in at most {} bytes of UTF-8", Site::max_title_bytes));
  }

  const auto typed = fields.text("public_url");
  if (!typed) return;
  const auto url = clean_page_url(*typed);
  if (!url || url->size() > config.limits.qr_page_bytes) {
    throw BadInput(
        fmt::format("public_url must be the folder's address that others open, like https://example.org/snake/, in at "
                    "most {} ASCII characters (use a name's xn-- form), not {}",
                    config.limits.qr_page_bytes, json_string(*typed)));
  }
  site.public_url = *url;
}

/// Only a server needs the words, so a subcommand works even where their file cannot be read.
std::vector<std::string> blocked_words(const Fields& fields) {
  std::vector<std::string> words;
  if (const auto file = fields.text("blocked_words"))
    words = read_blocked_words(expand_path(*file, raw_variable("HOME"), "blocked_words"));
  if (!is_on(fields, "no_default_words"))
    words.insert(words.end(), default_blocked_words().begin(), default_blocked_words().end());
  return words;
}

std::filesystem::path usual_data_dir() {
  const std::filesystem::path data = raw_variable("XDG_DATA_HOME");
  const std::filesystem::path home = raw_variable("HOME");
  if (data.is_absolute()) return data / "snake-server";
  if (!home.empty()) return home / ".local/share/snake-server";
  throw BadInput("data_dir is needed, since neither XDG_DATA_HOME nor HOME is set");
}

Options from_fields(const json& object) {
  const Fields fields(object);
  Options options;
  ServerConfig& config = options.config;
  config.host = boost::to_lower_copy(fields.text("host").value_or(config.host));
  config.port = static_cast<std::uint16_t>(fields.whole("port", 0, 65535).value_or(config.port));
  config.threads = fields.whole("threads", 1, ServerConfig::max_threads)
                       .value_or(std::min(usable_cores(), ServerConfig::max_threads));
  json game = object;
  if (const auto map = fields.text("map")) game["map"] = read_map_flag(*map);
  if (fields.find("powerups") != nullptr) game["powerups"] = is_on(fields, "powerups");
  config.settings = read_settings(game, config.limits.flag_settings);
  config.seed = fields.whole("seed", 0, max_whole_number);
  for (const std::string& origin : list(fields, "allow_origin")) {
    const auto clean = clean_origin(origin);
    if (!clean) throw BadInput("allow_origin must be like https://example.org, not " + json_string(origin));
    config.allowed_origins.push_back(*clean);
  }
  read_site(fields, config);
  read_limits(fields, config);
  read_cluster(fields, config);
  config.admin_token = fields.text("admin_token").value_or("");
  if (!config.admin_token.empty()) check_admin_token(config.admin_token);
  config.data_dir = expand_path(fields.text("data_dir").value_or(""), raw_variable("HOME"), "data_dir");
  options.log_json = is_on(fields, "log_json");
  if (const auto level = fields.choice("log_level", log_levels)) options.log_level = log_levels[*level];
  return options;
}

/// The text that the command line gives a flag, or else the environment. It is empty if neither does.
std::string text_of(const Flag& flag, const std::vector<std::string>& arguments) {
  if (!arguments.empty()) {
    return boost::trim_copy(flag.value.ends_with("...") ? boost::join(arguments, ",") : arguments.back());
  }
  for (const std::string& variable : variables_of(flag.name)) {
    std::string value = plain_value(raw_variable(variable), field_name(flag.name));
    if (!value.empty()) return value;
  }
  return "";
}

json to_fields(const std::map<std::string_view, std::vector<std::string>>& given) {
  json object = json::object();
  for (const Flag& flag : flags) {
    const std::string text = text_of(flag, given.at(flag.name));
    if (text.empty()) continue;
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    const bool is_number = flag.value == "N" && error == std::errc() && end == text.data() + text.size();
    object[field_name(flag.name)] = is_number ? json(number) : json(text);
  }
  return object;
}

}  // namespace

Options read_options(int argc, const char* const* argv) {
  CLI::App app("Snake Arena: a multiplayer Snake server. Start it, and open the address it prints.", "snake-server");
  app.set_version_flag("--version", "snake-server " SNAKE_VERSION);
  app.footer(footer)->get_formatter()->column_width(50);
  app.require_subcommand(0, 1)->fallthrough();
  const auto* step = app.add_subcommand("step", "Read positions, one JSON object a line, and print each one step on");
  const auto* healthcheck = app.add_subcommand("healthcheck", "Exit 0 if the server at --host and --port is healthy");
  std::string argument;
  auto* remove_name =
      app.add_subcommand("remove-name", "Take a name off every board and block it, even while the server runs");
  remove_name->add_option("NAME", argument, "In any letter case")->required();
  auto* unblock_name = app.add_subcommand("unblock-name", "Allow a name that was removed to be used again");
  unblock_name->add_option("NAME", argument, "In any letter case")->required();
  auto* backup = app.add_subcommand("backup", "Copy the store to a new file, even while the server runs");
  backup->add_option("FILE", argument)->required();
  auto* restore = app.add_subcommand("restore", "Check a backup and make it the store. The old store is kept");
  restore->add_option("FILE", argument, "The backup, or - for standard input")->required();

  // CLI11 is asked only for the text of the flags. It would read 010 as octal.
  std::map<std::string_view, std::vector<std::string>> given;
  for (const Flag& flag : flags) {
    const std::string name = fmt::format("--{}", flag.name);
    const std::string help(flag.help);
    std::vector<std::string>& values = given[flag.name];

    (flag.value.empty() ? app.add_flag(name, values, help) : app.add_option(name, values, help))
        ->group(std::string(flag.group))
        ->option_text(fmt::format("{}  ({})", flag.value, boost::join(variables_of(flag.name), " or ")))
        ->allow_extra_args(false);
  }

  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& shown) {
    app.exit(shown);
    return {};
  } catch (const CLI::ParseError& error) {
    throw BadInput(fmt::format("{}; see --help", error.what()));
  }

  try {
    const json fields = to_fields(given);
    Options options = from_fields(fields);
    options.task = Options::Task::serve;
    if (step->parsed()) options.task = Options::Task::step;
    if (healthcheck->parsed()) options.task = Options::Task::healthcheck;
    if (remove_name->parsed()) options.task = Options::Task::remove_name;
    if (unblock_name->parsed()) options.task = Options::Task::unblock_name;
    if (backup->parsed()) options.task = Options::Task::backup;
    if (restore->parsed()) options.task = Options::Task::restore;
    options.argument = argument;
    if (options.task == Options::Task::serve) options.config.blocked_words = blocked_words(Fields(fields));
    const bool uses_store = !step->parsed() && !healthcheck->parsed();
    if (uses_store && options.config.data_dir.empty()) options.config.data_dir = usual_data_dir();
    return options;
  } catch (const BadInput& error) {
    const std::string_view message = error.what();
    const std::string field(message.substr(0, message.find(' ')));
    throw BadInput(fmt::format("--{} ({}){}", boost::replace_all_copy(field, "_", "-"),
                               boost::join(variables_of(field), " or "), message.substr(field.size())));
  }
}

}  // namespace snake

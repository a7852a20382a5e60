#include "server/match/settings.hpp"

#include <fmt/format.h>

#include "common/json/fields.hpp"
#include "server/match/mode.hpp"
#include "server/match/referee.hpp"

namespace snake {
namespace {

constexpr std::chrono::milliseconds default_lockstep_timeout{5000};

/// A field that gives a number of snakes, which is `max_players` or `bots`.
struct SnakeCount {
  std::string_view name;
  int least = 0;
  int most = 0;
  int preset = 0;
  int capacity = 0;  ///< How many the board has space for.
};

int snakes_that_fit(const Settings& settings) {
  return settings.map.free_cells(settings.grid) / settings.mode->cells_per_snake;
}

/// The flags may allow more players than the board has space for.
int largest_lineup(const Settings& settings) {
  return std::min(std::max(settings.max_players, settings.bots), snakes_that_fit(settings));
}

/// On a packed board, house bots die as soon as they spawn, and each new one costs a search of the board. That cost
/// grows with the square of their number, so a crowd needs more space for each than a few do.
int bots_that_fit(const Settings& settings) {
  constexpr int crowd = 100;
  constexpr int cells_per_bot_in_a_crowd = 20;
  return std::min(snakes_that_fit(settings), std::max(crowd, settings.grid.rect().area() / cells_per_bot_in_a_crowd));
}

/// A number that is left out shrinks to fit the board. A refusal gives the range that this mode and board allow.
int read_count(const Fields& fields, const SnakeCount& count, const Settings& settings) {
  const Mode& mode = *settings.mode;
  const int most = mode.solo ? count.preset : std::min(count.capacity, count.most);
  try {
    return static_cast<int>(fields.whole(count.name, count.least, most).value_or(std::min(count.preset, most)));
  } catch (const BadInput&) {
    if (mode.solo)
      throw BadInput(fmt::format("{} must be {} in {}, which is for one player", count.name, most, mode.name));
    if (most == count.most) throw;
    throw BadInput(fmt::format("{} must be from {} to {} on a {}×{} board in {}; raise width and height for more",
                               count.name, count.least, most, settings.grid.width, settings.grid.height, mode.name));
  }
}

/// What is left of the present settings in a mode.
Settings carry_over(const Settings& present, const Mode& mode) {
  if (&mode == present.mode) return present;
  Settings settings = mode.solo || present.mode->solo ? preset(mode) : present;
  settings.mode = &mode;
  settings.grid.walls = mode.grid.walls;
  // A map and power-ups that the host did not choose belong to the old mode.
  if (present.map.map().name == present.mode->map || (present.map.rotates() && !mode.round_based))
    settings.map = MapChoice::named(mode.map);
  if (present.powerups == present.mode->powerups) settings.powerups = mode.powerups;
  settings.hosted = present.hosted;
  settings.lockstep = present.lockstep;
  if (present.lockstep) settings.tick = present.tick;
  if (!mode.round_based) settings.rounds = settings.round_ticks = settings.wins = std::nullopt;
  settings.record = present.record;
  if (!mode.round_based) settings.min_players = 0;
  return settings;
}

/// A drawn map is also the board's size, unless `width` or `height` then says otherwise.
void choose_map(Settings& settings, const nlohmann::json& value) {
  settings.map = MapChoice::read(value);
  if (!settings.map.is_drawn()) return;
  const std::vector<std::string>& rows = settings.map.map().rows;
  settings.grid.width = static_cast<int>(rows.front().size());
  settings.grid.height = static_cast<int>(rows.size());
}

void apply_contest_fields(Settings& settings, const Fields& fields, const SettingsBounds& bounds) {
  const Mode& mode = *settings.mode;
  // A number that is left out shrinks with the seats.
  settings.min_players = static_cast<int>(fields.whole("min_players", 0, settings.max_players)
                                              .value_or(std::min(settings.min_players, settings.max_players)));
  settings.pace =
      std::chrono::milliseconds(fields.whole("pace_ms", 0, bounds.max_tick_ms).value_or(settings.pace.count()));
  if (settings.min_players > 0 && !mode.round_based)
    throw BadInput(fmt::format("min_players cannot be set in {}, which has no rounds", mode.name));
  if (settings.contest && !(settings.lockstep && settings.rounds)) throw BadInput("contest needs lockstep and rounds");
  if (settings.pace.count() > 0 && !settings.contest) throw BadInput("pace_ms can be set only in a contest");
}

/// Throws BadInput if a setting needs rounds or rivals, and the mode has none.
void check_mode_allows(const Settings& settings) {
  const Mode& mode = *settings.mode;
  const auto refuse = [&](std::string_view what, std::string_view why) {
    throw BadInput(fmt::format("{} in {}, which {}", what, mode.name, why));
  };
  if (!mode.round_based) {
    if (settings.rounds) refuse("rounds cannot be set", "has none");
    if (settings.round_ticks) refuse("round_ticks cannot be set", "has no rounds");
    if (settings.wins) refuse("wins cannot be set", "has no rounds");
    if (settings.map.rotates()) refuse("map cannot be rotate", "has no rounds");
  }
  if (mode.solo) {
    if (settings.teams > 0) refuse("teams cannot be set", "is for one player");
    if (settings.powerups) refuse("powerups cannot be set", "is for one player");
  }
}

/// With `zero_is_off`, a 0 in `rounds`, `round_ticks`, `wins` or `teams` turns that setting off.
Settings apply_fields(Settings settings, const Fields& fields, const SettingsBounds& bounds, bool zero_is_off = false) {
  const Mode& mode = *settings.mode;
  const auto side = [&](std::string_view name, int before) {
    return static_cast<int>(fields.whole(name, Grid::min_side, bounds.side).value_or(before));
  };
  const auto option = [&](std::string_view name, int least, int most, std::optional<int> before) -> std::optional<int> {
    if (zero_is_off && fields.number(name) == 0.0) return std::nullopt;
    const auto given = fields.whole(name, least, most);
    return given ? std::optional(static_cast<int>(*given)) : before;
  };

  if (const nlohmann::json* map = fields.find("map")) choose_map(settings, *map);
  settings.grid = {side("width", settings.grid.width), side("height", settings.grid.height),
                   fields.enum_value<Walls>("walls").value_or(settings.grid.walls)};
  settings.map.check(settings.grid, mode.start_length);
  if (snakes_that_fit(settings) == 0)
    throw BadInput(
        fmt::format("map has too little room: {} needs {} free cells a snake", mode.name, mode.cells_per_snake));
  settings.powerups = fields.flag("powerups").value_or(settings.powerups);
  settings.tick = std::chrono::milliseconds(
      fields.whole("tick_ms", bounds.min_tick_ms, bounds.max_tick_ms).value_or(settings.tick.count()));
  settings.bots = read_count(fields, {"bots", 0, bounds.bots, settings.bots, bots_that_fit(settings)}, settings);
  const int seats = bounds.players_must_fit ? snakes_that_fit(settings) : bounds.players;
  settings.max_players = read_count(fields, {"max_players", 1, bounds.players, settings.max_players, seats}, settings);
  if (const auto level = fields.enum_value<BotLevel>("bot_level")) {
    settings.bot_level = *level;
    settings.bot_level_chosen = true;
  }
  settings.rounds = option("rounds", 1, bounds.rounds, settings.rounds);
  settings.round_ticks = option("round_ticks", 1, bounds.round_ticks, settings.round_ticks);
  settings.wins = option("wins", 1, bounds.wins, settings.wins);
  settings.teams = option("teams", 2, max_teams, settings.teams).value_or(0);
  settings.record = fields.flag("record").value_or(settings.record);
  apply_contest_fields(settings, fields, bounds);

  check_mode_allows(settings);
  mode.make_referee()->check_settings(settings);
  if (mode.round_based) settings.map.check_lineup(settings.grid, mode.start_length, largest_lineup(settings));
  return settings;
}

}  // namespace

Rules Settings::rules() const {
  Rules rules{mode->name,        grid,      tick,     bots,   max_players, mode->boost, mode->solo,
              mode->round_based, bot_level, lockstep, rounds, wins,        teams};
  if (!map.is_none() || mode->map != MapChoice::none) rules.map_name = map.map().name;
  if (map.is_drawn()) rules.map_rows = map.map().rows;
  if (!map.rotates()) rules.obstacles = map.obstacles(grid);
  if (powerups || mode->powerups) rules.powerups = powerups;
  rules.round_ticks = round_ticks;
  rules.min_players = min_players;
  rules.record = record;
  rules.contest = contest;
  rules.pace = pace;
  return rules;
}

std::chrono::milliseconds Settings::game_tick() const { return lockstep ? mode->tick : tick; }

Settings read_settings(const nlohmann::json& object, const SettingsBounds& bounds) {
  const Fields fields(object);
  Settings defaults = preset(find_mode(fields.text("mode").value_or("arena")));
  defaults.lockstep = fields.flag("lockstep").value_or(false);
  if (defaults.lockstep && !bounds.lockstep) throw BadInput("lockstep needs a server started with --allow-lockstep");
  if (defaults.lockstep) defaults.tick = default_lockstep_timeout;
  defaults.contest = fields.flag("contest").value_or(false);
  return apply_fields(defaults, fields, bounds);
}

Settings change_settings(const Settings& present, const nlohmann::json& object, const SettingsBounds& bounds) {
  const Fields fields(object);
  // The clients in the room were written for one kind of tick, and would stall or be closed under the other.
  if (fields.flag("lockstep").value_or(present.lockstep) != present.lockstep)
    throw BadInput("lockstep cannot be changed; make a new room");
  if (fields.flag("contest").value_or(present.contest) != present.contest)
    throw BadInput("contest cannot be changed; make a new room");
  const auto mode = fields.text("mode");
  Settings settings = carry_over(present, mode ? find_mode(*mode) : *present.mode);
  settings.contest = present.contest;
  return apply_fields(settings, fields, bounds, true);
}

}  // namespace snake

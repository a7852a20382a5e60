#include "server/matchmaking/room_choices.hpp"

#include <array>
#include <nlohmann/json.hpp>

#include "common/json/fields.hpp"
#include "server/matchmaking/near_miss.hpp"

namespace snake {
namespace {

constexpr auto choice_fields = std::to_array<std::string_view>(
    {"mode",      "width",    "height",   "walls",       "tick_ms", "max_players", "bots",
     "bot_level", "lockstep", "rounds",   "round_ticks", "wins",    "teams",       "public",
     "seed",      "map",      "powerups", "min_players", "record",  "contest",     "pace_ms"});

}  // namespace

RoomChoices read_room_choices(std::string_view text, const SettingsBounds& bounds, const Settings* present) {
  const nlohmann::json object = parse_object(text, "the body");
  refuse_near_misses(object, choice_fields);
  const Fields fields(object);
  return {present != nullptr ? change_settings(*present, object, bounds) : read_settings(object, bounds),
          fields.flag("public"), fields.whole("seed", 0, max_whole_number)};
}

}  // namespace snake

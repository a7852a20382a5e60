#include "server/room/settings.hpp"

#include "common/protocol/fields.hpp"
#include "server/room/modes/mode.hpp"

namespace snake {

Settings read_settings(const nlohmann::json& object, const Allowance& allowance) {
  const Fields fields(object);
  const auto whole = [&](std::string_view name, std::int64_t least, std::int64_t most, std::int64_t preset) {
    return static_cast<int>(fields.whole(name, least, most).value_or(preset));
  };

  const Mode& mode = find_mode(fields.text("mode").value_or("arena"));
  Settings settings = preset(mode);
  settings.grid = {whole("width", Grid::min_side, allowance.side, mode.grid.width),
                   whole("height", Grid::min_side, allowance.side, mode.grid.height),
                   fields.word<Walls>("walls").value_or(mode.grid.walls)};
  settings.tick = std::chrono::milliseconds(
      whole("tick_ms", allowance.shortest_tick.count(), allowance.longest_tick.count(), mode.tick.count()));
  settings.bots = whole("bots", 0, allowance.bots, mode.bots);
  settings.max_players = whole("max_players", 1, allowance.players, mode.max_players);
  return settings;
}

}  // namespace snake

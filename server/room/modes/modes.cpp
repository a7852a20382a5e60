#include <array>

#include "common/protocol/fields.hpp"
#include "server/room/modes/mode.hpp"

namespace snake {
namespace {

using namespace std::chrono_literals;

constexpr auto table = std::to_array<Mode>({
    {"arena", {80, 80, Walls::solid}, 100ms, 16, 50, 5, 80, arena_referee},
});

}  // namespace

std::span<const Mode> modes() { return table; }

const Mode& find_mode(std::string_view name) {
  std::array<std::string_view, table.size()> names;
  std::ranges::transform(table, names.begin(), &Mode::name);
  return table[choose(name, "mode", names)];
}

Settings preset(const Mode& mode) { return {&mode, mode.grid, mode.tick, mode.bots, mode.max_players}; }

}  // namespace snake

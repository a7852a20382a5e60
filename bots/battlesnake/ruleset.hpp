#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "common/json/enum_names.hpp"

namespace snake {

/// Those of Battlesnake's rulesets that a room here can resemble.
enum class Ruleset : std::uint8_t { standard, royale, wrapped, solo };
template <>
inline constexpr auto enum_names<Ruleset> = std::to_array<std::string_view>({"standard", "royale", "wrapped", "solo"});

}  // namespace snake

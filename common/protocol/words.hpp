#pragma once

#include <array>
#include <string_view>

#include "common/game/bot_level.hpp"
#include "common/game/geometry.hpp"
#include "common/game/step.hpp"

namespace snake {

/// How the protocol spells each value of an enum, in the enum's order.
template <class Enum>
inline constexpr auto words = nullptr;

template <>
inline constexpr auto words<Direction> = std::to_array<std::string_view>({"up", "down", "left", "right"});
template <>
inline constexpr auto words<Walls> = std::to_array<std::string_view>({"solid", "wrap", "block"});
template <>
inline constexpr auto words<BotLevel> = std::to_array<std::string_view>({"easy", "normal", "hard"});
template <>
inline constexpr auto words<Cause> = std::to_array<std::string_view>({"wall", "self", "body", "head"});

template <class Enum>
constexpr std::string_view word_for(Enum value) {
  return words<Enum>[static_cast<std::size_t>(value)];
}

}  // namespace snake

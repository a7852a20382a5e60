#pragma once

#include <cstdint>

#include "common/json/enum_names.hpp"

namespace snake {
namespace bots {

/// Whom the players of a load test pass for.
enum class Persona : std::uint8_t {
  bot,     ///< They say that they are bots, so their scores do not count.
  person,  ///< Their scores count, and so the store has work to do.
  page,    ///< They are people in a browser, who also promise a heartbeat, ping, and stamp their turns.
};

}  // namespace bots

template <>
inline constexpr auto enum_names<bots::Persona> = std::to_array<std::string_view>({"bot", "person", "page"});

}  // namespace snake

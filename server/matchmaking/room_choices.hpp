// What a host chooses for a room, in `POST /api/rooms` and in `configure`.

#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "server/match/settings.hpp"

namespace snake {

struct RoomChoices {
  Settings settings;
  std::optional<bool> listed;
  std::optional<std::uint64_t> seed;
};

/// Reads a JSON object that describes a new room or, given a room's `present` settings, a change to them.
/// Throws BadInput.
RoomChoices read_room_choices(std::string_view text, const SettingsBounds& bounds, const Settings* present = nullptr);

}  // namespace snake

#pragma once

#include <cstdint>

#include "common/game/controls.hpp"
#include "common/protocol/server_messages.hpp"

namespace snake {

enum class Driver : std::uint8_t { client, house };

/// Someone who plays in a match, across lives. While they live, the board has a snake with their id.
struct Player {
  PlayerId id = 0;
  Profile profile;
  Driver driver = Driver::client;
  Controls controls;
  bool wants_life = false;
  bool told_to_wait = false;
};

}  // namespace snake

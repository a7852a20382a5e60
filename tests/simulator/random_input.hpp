#pragma once

#include <string>
#include <string_view>

#include "common/game/random.hpp"
#include "server/match/settings.hpp"
#include "tests/simulator/client_checker.hpp"

namespace snake::simulator {

// These make up the settings and messages of simulated clients.

/// There is one kind of room for each mode and each kind of wall that it allows by default. The last is royale.
inline constexpr int kinds_of_room = 11;

/// Most boards are small and crowded, so that snakes meet often. Now and then one is larger than a view.
Settings random_settings(int kind, const SettingsBounds& bounds, Random& random);

/// The fields of a `join` that do not choose the room, each after a comma.
std::string random_join_fields(Random& random);
/// What a joined client sends after an update, which is often nothing. A `careful` one steers as a house bot does.
std::string random_message(ClientChecker& checker, bool careful, Random& random);
/// A message that no session may accept.
std::string_view random_bad_message(Random& random);

}  // namespace snake::simulator

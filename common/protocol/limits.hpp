// The limits that a client needs to know. The server's own are in server/limits/limits.hpp.

#pragma once

#include <cstddef>

namespace snake {

inline constexpr int max_name_graphemes = 20;
inline constexpr std::size_t max_name_bytes = 80;

inline constexpr std::size_t min_key_size = 16;
inline constexpr std::size_t max_key_size = 64;

/// How many rows of standings, and how many replays, the description of a room holds.
inline constexpr std::size_t max_listed_standings = 100;
inline constexpr int max_listed_games = 1000;

inline constexpr int default_max_hosted_rooms = 1000;

/// The range within which a room's settings may be chosen.
struct SettingsBounds {
  int side = 0;
  int players = 0;
  int bots = 0;
  int min_tick_ms = 0;
  int max_tick_ms = 10'000;
  bool players_must_fit =
      false;  ///< The board must have space for all its players at once. House bots always must fit.
  bool lockstep = false;
  int rounds = 1000;
  int wins = 100;
  int round_ticks = 10'000;
};

/// The bounds for a room that is made with `POST /api/rooms`.
inline constexpr SettingsBounds hosted_room_bounds{
    .side = 128, .players = 64, .bots = 32, .min_tick_ms = 50, .players_must_fit = true};

}  // namespace snake

#pragma once

#include <chrono>
#include <nlohmann/json_fwd.hpp>

#include "common/protocol/limits.hpp"
#include "common/protocol/server_messages.hpp"
#include "server/match/map_choice.hpp"

namespace snake {

struct Mode;

/// The choices that make one match differ from another.
struct Settings {
  const Mode* mode = nullptr;
  Grid grid;
  std::chrono::milliseconds tick{};
  int bots = 0;  ///< House bots fill the board to this many snakes.
  int max_players = 0;
  BotLevel bot_level = BotLevel::normal;
  bool lockstep = false;  ///< The room ticks when its players have answered, and `tick` is how long it waits for them.
  std::optional<int> rounds;
  bool hosted = false;  ///< A user made the room, and its rounds wait for the host to start them.
  std::optional<int> wins;
  int teams = 0;
  MapChoice map;
  bool powerups = false;
  bool bot_level_chosen = false;  ///< `bot_level` was given, and is not just the default.
  /// The most ticks of play in a round, after which the longest snake wins. With this limit the walls do not close.
  std::optional<int> round_ticks;
  int min_players = 0;  ///< The first round of a match waits until this many players are there.
  bool record = true;   ///< Each game is kept as a replay.
  /// A lockstep match for bots that may crash or hang. It has no autopilot, and deals out the starting points in turn.
  bool contest = false;
  std::chrono::milliseconds pace{};  ///< The least time that a tick of a contest takes, so that people can watch.

  /// Whether the rounds make a match, which ends after `rounds` or when someone has `wins`.
  bool is_match() const { return rounds || wins; }
  /// How much game time one tick stands for, in the rules that are given in seconds.
  std::chrono::milliseconds game_tick() const;
  /// The settings as the protocol describes them to clients.
  Rules rules() const;
};

/// Starts from the preset of the object's `mode`, and applies its other fields. Throws BadInput, with a message that
/// starts with the field's name.
Settings read_settings(const nlohmann::json& object, const SettingsBounds& bounds);
/// Starts from the `present` settings instead, as far as the object's `mode` allows them. A 0 turns off `rounds`,
/// `round_ticks`, `wins` or `teams`.
Settings change_settings(const Settings& present, const nlohmann::json& object, const SettingsBounds& bounds);

}  // namespace snake

#pragma once

#include <chrono>
#include <map>
#include <optional>
#include <string>

#include "bots/battlesnake/ruleset.hpp"
#include "common/protocol/mirror.hpp"

namespace snake::bots {

/// What the bridge knows of its room, as of the last update.
struct RoomView {
  /// What is known of a snake beyond its position.
  struct SnakeDetails {
    std::string name;
    Tick fed_at = 0;  ///< The last tick in which it was new, or had still to grow.
  };

  struct WallWarning {
    Rect bounds;
    Tick tick = 0;
  };

  /// Each throws if the message is malformed.
  void apply_welcome(const nlohmann::json& message);
  void apply_state(const nlohmann::json& message);

  /// Whether this `welcome` gives back the living snake that the view last showed, under the same rules.
  bool is_continued_by(const nlohmann::json& welcome) const;
  /// The ruleset that is most like the room's rules.
  Ruleset closest_ruleset() const;

  std::string settings;  ///< The room's settings as JSON, by which a change is noticed.
  std::chrono::milliseconds tick_time{};
  bool lockstep = false;
  bool contest = false;
  bool solo = false;
  bool has_rounds = false;
  bool walls_close = false;
  bool powerups = false;
  Mirror mirror;
  std::map<PlayerId, SnakeDetails> details;  ///< Those of the living snakes, and of the bridge's own.
  std::optional<WallWarning> warning;
};

}  // namespace snake::bots

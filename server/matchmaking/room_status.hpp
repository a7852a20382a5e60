#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "common/protocol/server_messages.hpp"
#include "server/matchmaking/room_config.hpp"
#include "server/matchmaking/room_record.hpp"

namespace snake {

struct FinishedGame {
  std::string replay;  ///< The id of the game's replay.
  std::optional<int> round;
  std::optional<Winner> winner;
  int match = 1;
};

inline std::shared_ptr<const RoomRecord> empty_record() {
  static const auto record = std::make_shared<const RoomRecord>();
  return record;
}

/// What a room reports about itself to the registry.
struct RoomStatus {
  int players = 0;  ///< The seats that are taken, including those kept for players who are away.
  bool empty = true;
  bool ended = false;
  bool finished = false;  ///< The room has played all its rounds, and its standings are final.
  std::vector<Standing> standings;
  std::vector<FinishedGame> games;  ///< The oldest is first. A report holds only the games since the last report.
  /// What a hosted room goes on from after it has been empty. It is never null.
  std::shared_ptr<const RoomRecord> record = empty_record();
  bool attended = false;  ///< Someone is in the room, and not only a screen.
  std::string host_name;
  std::shared_ptr<const RoomConfig>
      new_config;  ///< This is null unless the settings have changed since the last report.
};

/// Everything that the registry knows about a room.
struct RoomInfo {
  std::shared_ptr<const RoomConfig> config;
  RoomStatus status;
};

}  // namespace snake

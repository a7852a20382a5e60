#pragma once

#include <memory>
#include <optional>
#include <set>
#include <unordered_map>

#include "server/room/room.hpp"

namespace snake {

/// The rooms of one thread, and when each is next due. A room is built for its first member and goes with its last.
class Hall {
 public:
  explicit Hall(Outbox& outbox) : outbox_(&outbox) {}

  void handle(const Command& command, Time now);

  /// When `wake` is next due; nothing while there is no room.
  std::optional<Time> deadline() const;
  /// Wakes each room that is due, once.
  void wake(Time now);

 private:
  void arrive(ClientId client, const Arrive& arrive, Time now);
  void close_if_empty(Room& room);

  Outbox* outbox_;
  std::unordered_map<const Charter*, std::unique_ptr<Room>> rooms_;
  std::unordered_map<ClientId, Room*> room_of_;
  std::set<std::pair<Time, Room*>> schedule_;
};

}  // namespace snake

#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <deque>
#include <memory>
#include <optional>
#include <unordered_map>

#include "server/matchmaking/room_registry.hpp"
#include "server/room/command.hpp"
#include "server/room/room_services.hpp"
#include "server/room/wake_queue.hpp"

namespace snake {

/// Holds the rooms of one thread, passes each command to its room, and knows when each room must next be woken. A
/// `Room` is built when its first member joins, and destroyed when its last one leaves.
class RoomScheduler {
 public:
  RoomScheduler(RoomRegistry& registry, const RoomServices& services) : registry_(&registry), services_(services) {}

  void handle(const Command& command, Time now);

  /// Lets `action` read or change each room that anyone is in, or only the one with this `code` if it is not empty.
  void visit(std::string_view code, Time now, const std::function<void(Room&)>& action);
  /// Applies the server's `Policy` to every room, if it has changed since the last call.
  void enforce_policy(Time now);

  /// The earliest deadline of any room. There is none while no room is waiting for the clock.
  std::optional<Time> deadline() const { return deadlines_.earliest(); }
  /// Wakes the room that has the earliest deadline. There must be one.
  void wake_due(Time now);

  /// Whether a lockstep room has had all its answers, and can tick before its deadline.
  bool has_ready() const { return !ready_.empty(); }
  /// Wakes the room that has been ready for longest. There must be one.
  void wake_ready(Time now);

  /// Saves the scores and replays of all the games in progress, because the server is stopping.
  void flush_records();

 private:
  void join(const Command& command, Time now);
  /// Returns the room, which it builds if it has no members. Throws if there is too little memory for that.
  std::shared_ptr<Room> open_room(const std::shared_ptr<const RoomConfig>& config);
  void refuse_unopened(ClientId client, const Reservation& reservation, Time now);
  /// Lets `action` change the room, and then brings the schedule and the registry up to date. If `action` throws, that
  /// room ends and the others play on. `command` is null when the room is being woken or visited.
  template <class Action>
  void run_guarded(Room& room, const Command* command, Time now, Action action);
  /// A room that is in no queue would never tick again, so it ends if there is no memory to queue it.
  void queue_or_end(Room& room, Time deadline);

  RoomRegistry* registry_;
  RoomServices services_;
  FeedWorkspace feed_workspace_;
  std::shared_ptr<const Policy> enforced_ = services_.moderation.policy();
  std::unordered_map<std::uint64_t, std::shared_ptr<Room>> rooms_;  // The key is the config's `serial`.
  // A client that its room has closed may still be here after the room is gone.
  boost::unordered_flat_map<ClientId, std::weak_ptr<Room>> room_of_;
  WakeQueue deadlines_;
  std::deque<Room*> ready_;
};

}  // namespace snake

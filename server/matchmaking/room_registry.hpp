#pragma once

#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "server/base/time.hpp"
#include "server/limits/limits.hpp"
#include "server/matchmaking/empty_rooms.hpp"
#include "server/matchmaking/node_load.hpp"
#include "server/matchmaking/room_status.hpp"

namespace snake {

/// Sorts the rooms so that the fullest is first, and keeps at most `max_rooms` of them.
void keep_fullest(std::vector<PublicRoom>& rooms, std::size_t max_rooms);

/// The list of all the rooms on this server. A room that nobody is in is only an entry here, and a hosted one expires
/// when it has been empty for long enough.
///
/// Any thread may call it. Its lock is taken for joins, leaves and API calls, and never for a turn or an update.
class RoomRegistry {
 public:
  /// What the matchmaker needs to know about a room.
  struct Summary {
    std::string code;
    int seats_taken = 0;  ///< This includes the seats that are reserved.
    bool empty = true;
    bool finished = false;
  };

  struct Snapshot {
    RoomInfo info;
    std::optional<Time> empty_since;
  };

  struct Totals {
    int rooms = 0;
    int players = 0;
    bool occupied = false;  ///< Someone is in a room, has a seat kept there, or has a reservation.
  };

  /// `node` is this node's name, which goes into every room code. It is empty on a server that is not in a cluster.
  RoomRegistry(const Limits& limits, std::size_t workers, std::string node);

  /// If there are as many hosted rooms as allowed, this deletes an empty one and returns it. It is the longest empty
  /// room of the address that has most rooms. Throws Refusal if they are all in use.
  std::shared_ptr<const RoomConfig> make_space_for_hosted_room(Time now);
  /// Adds a room, with a new code, to the worker that has the fewest.
  RoomInfo add(RoomConfig config, Time now);
  /// Adds a hosted room that was stored. Throws Refusal if there are too many.
  void restore(RoomInfo room, Time empty_since);
  /// `listener` is called with a hosted room's code when the room is made, changes or is deleted. It is called under
  /// the registry's lock, so it must not call the registry.
  void on_hosted_room_change(std::function<void(const std::string&)> listener) { listener_ = std::move(listener); }
  /// Calls the listener for every hosted room.
  void announce_hosted_rooms();
  /// Deletes a room at once, and returns whether there was one. The caller must end the `Room`, if anyone is in it.
  bool close(const std::string& code);
  /// Deletes the hosted rooms that have been empty for too long.
  void expire(Time now);

  /// Holds the room for a `join` until `report` is called with the reservation. Returns nothing if the room is gone.
  std::optional<Reservation> reserve(const std::string& code, const Join& join, const ClientAddress& address);
  /// Takes a room's new status. `answered` is the reservation that the room has just answered, or null.
  void report(const RoomConfig& config, RoomStatus status, const Reservation* answered, Time now);

  std::optional<Summary> find(const std::string& code, Time now);
  /// Finds the fullest quick-play room of a mode. With `needs_seat`, it passes over the rooms that are full.
  std::optional<Summary> find_quick_play(const Mode& mode, bool needs_seat);
  std::optional<RoomInfo> describe(const std::string& code, Time now);
  std::optional<Snapshot> snapshot(const std::string& code);
  /// The fullest room is first.
  std::vector<PublicRoom> public_rooms(Time now);
  /// Every room, public or not.
  std::vector<std::shared_ptr<const RoomConfig>> all_rooms();
  Totals totals(Time now);
  /// The seats that are taken in each mode, including the modes that nobody plays.
  std::map<std::string_view, int> players_by_mode();
  NodeLoad load(Time now);

 private:
  struct Entry {
    RoomInfo info;
    int reservations = 0;
    int reserved_seats = 0;
    std::optional<Time> empty_since;

    const RoomConfig& config() const { return *info.config; }
    int seats_taken() const { return info.status.players + reserved_seats; }
    bool has_free_seat() const { return seats_taken() < config().settings.max_players; }
    Summary summary() const { return {config().code, seats_taken(), info.status.empty, info.status.finished}; }
  };

  Entry& insert(RoomConfig config);
  /// A room that a visitor could not get into, or would find abandoned, is left out of the list.
  bool is_worth_listing(const Entry& entry, Time now) const;
  void start_expiry(Entry& entry, Time empty_since);
  void stop_expiry(const Entry& entry);
  void notify(const RoomConfig& config) const;
  Refusal too_many_rooms() const;
  void remove_expired(Time now);
  void remove(const Entry& entry);

  const Limits* limits_;
  std::string node_;

  std::function<void(const std::string&)> listener_;

  std::mutex mutex_;
  std::unordered_map<std::string, Entry> rooms_;
  std::vector<const Entry*> quick_play_;  // The rooms that strangers share. The oldest is first.
  EmptyRooms empty_rooms_;
  std::size_t hosted_rooms_ = 0;
  std::uint64_t last_serial_ = 0;
  std::vector<int> rooms_per_worker_;
};

}  // namespace snake

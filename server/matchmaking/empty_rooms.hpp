#pragma once

#include <compare>
#include <set>
#include <string>
#include <unordered_map>
#include <utility>

#include "server/base/time.hpp"

namespace snake {

/// The empty hosted rooms, in the order in which they expire, and in the order in which a full server deletes them.
class EmptyRooms {
 public:
  struct Room {
    Time empty_since;
    std::string code;

    std::strong_ordering operator<=>(const Room&) const = default;
  };

  /// Changes the number of an owner's rooms, which includes those in use.
  void count(const std::string& owner, int change);
  /// The room must have been counted.
  void add(const std::string& owner, const Room& room);
  /// Does nothing if the room is not listed.
  void remove(const std::string& owner, const Room& room);

  /// Null if no room is empty.
  const Room* longest_empty() const { return by_age_.empty() ? nullptr : &*by_age_.begin(); }
  /// The longest empty room of the owner who has most rooms, or null. A room without an owner counts by itself.
  const Room* first_to_delete() const { return candidates_.empty() ? nullptr : &candidates_.begin()->second; }

 private:
  struct Holding {
    int rooms = 0;
    std::set<Room> empty;
  };

  /// Applies `change` to an owner's holding, and keeps their place among the candidates right.
  template <class Change>
  void update(const std::string& owner, Change change);

  std::set<Room> by_age_;
  std::unordered_map<std::string, Holding> by_owner_;
  std::set<std::pair<int, Room>> candidates_;  // Each owner's longest empty room, after minus their number of rooms.
};

}  // namespace snake

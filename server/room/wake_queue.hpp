#pragma once

#include <algorithm>
#include <deque>
#include <map>
#include <optional>

#include "server/base/time.hpp"

namespace snake {

class Room;

/// The rooms that wait for the clock, in the order of their deadlines. Many rooms share each deadline, and those are
/// woken in the order in which they were added.
class WakeQueue {
 public:
  void add(Time deadline, Room& room) {
    if (const auto due = rooms_.find(deadline); due != rooms_.end()) return due->second.push_back(&room);
    rooms_.emplace(deadline, std::deque{&room});
  }

  /// The room may be missing, if there was no memory to add it.
  void remove(Time deadline, const Room& room) {
    const auto due = rooms_.find(deadline);
    if (due == rooms_.end()) return;
    std::deque<Room*>& rooms = due->second;
    if (const auto found = std::ranges::find(rooms, &room); found != rooms.end()) rooms.erase(found);
    if (rooms.empty()) rooms_.erase(due);
  }

  std::optional<Time> earliest() const { return rooms_.empty() ? std::nullopt : std::optional(rooms_.begin()->first); }
  /// The rooms that have the earliest deadline. There must be one.
  const std::deque<Room*>& next_due() const { return rooms_.begin()->second; }

 private:
  std::map<Time, std::deque<Room*>> rooms_;
};

}  // namespace snake

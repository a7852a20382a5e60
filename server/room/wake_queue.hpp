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
  void add(Time deadline, Room& room) { rooms_[deadline].push_back(&room); }

  /// The room must be waiting for that deadline.
  void remove(Time deadline, const Room& room) {
    const auto due = rooms_.find(deadline);
    due->second.erase(std::ranges::find(due->second, &room));
    if (due->second.empty()) rooms_.erase(due);
  }

  std::optional<Time> earliest() const { return rooms_.empty() ? std::nullopt : std::optional(rooms_.begin()->first); }
  /// The rooms that have the earliest deadline. There must be one.
  const std::deque<Room*>& next_due() const { return rooms_.begin()->second; }

 private:
  std::map<Time, std::deque<Room*>> rooms_;
};

}  // namespace snake

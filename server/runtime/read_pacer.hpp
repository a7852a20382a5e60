#pragma once

#include <condition_variable>
#include <mutex>
#include <optional>

#include "server/base/time.hpp"

namespace snake {

/// Makes a busy worker read its sockets once in each `TimeSlot`, and not whenever a message arrives, because waking a
/// thread costs more than handling the turn that woke it. A message may so wait for up to one slot, as if the network
/// were that much slower. A quiet worker still answers at once.
class ReadPacer {
 public:
  /// Counts a message that can wait for the end of its slot.
  void count_message(Time now);
  /// Notes a message for a lockstep room, which goes only as fast as its players are heard.
  void count_urgent_message(Time now) { unpaced_until_ = now + pause_after_urgent_message; }

  /// Until when a worker with nothing left to do should leave its sockets alone, if at all.
  std::optional<Time> end_of_rest(Time now) const;
  void rest_until(Time end);
  /// Ends the rest, or else prevents the next one. Any thread may call this.
  void interrupt();

 private:
  static constexpr int messages_in_busy_slot = 3;
  static constexpr std::chrono::milliseconds pause_after_urgent_message{50};

  Time slot_end_;
  int messages_ = 0;
  Time unpaced_until_;

  std::mutex mutex_;
  std::condition_variable wake_;
  bool interrupted_ = false;
};

}  // namespace snake

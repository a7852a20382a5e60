#include "server/runtime/read_pacer.hpp"

#include <utility>

namespace snake {

void ReadPacer::count_message(Time now) {
  if (now > slot_end_) {
    slot_end_ = std::chrono::ceil<TimeSlot>(now);
    messages_ = 0;
  }
  ++messages_;
}

std::optional<Time> ReadPacer::end_of_rest(Time now) const {
  const bool is_busy = messages_ >= messages_in_busy_slot && now < slot_end_;
  return is_busy && now >= unpaced_until_ ? std::optional(slot_end_) : std::nullopt;
}

void ReadPacer::rest_until(Time end) {
  std::unique_lock lock(mutex_);
  wake_.wait_until(lock, end, [this] { return std::exchange(interrupted_, false); });
}

void ReadPacer::interrupt() {
  {
    const std::scoped_lock lock(mutex_);
    interrupted_ = true;
  }
  wake_.notify_one();
}

}  // namespace snake

#pragma once

#include <algorithm>
#include <chrono>

#include "server/room/outbox.hpp"

namespace snake {

struct Rate {
  std::chrono::nanoseconds interval;  ///< Between events, in the long run.
  int burst;
};

/// A token bucket, kept as the time at which it will be full again.
class Bucket {
 public:
  bool has_token(Rate rate, Time now) const { return full_at_ - now <= rate.interval * (rate.burst - 1); }
  void take(Rate rate, Time now) { full_at_ = std::max(full_at_, now) + rate.interval; }
  bool full(Time now) const { return full_at_ <= now; }

 private:
  Time full_at_;
};

}  // namespace snake

#pragma once

#include <mutex>
#include <string>
#include <unordered_map>

#include "server/room/bucket.hpp"
#include "server/room/visitor.hpp"

namespace snake {

/// Holds each visitor to a rate. Any thread may call it.
class Pace {
 public:
  explicit Pace(Rate rate) : rate_(rate) {}

  bool allows(const Visitor& visitor, Time now);
  void count(const Visitor& visitor, Time now);

 private:
  Rate rate_;
  std::mutex mutex_;
  std::unordered_map<std::string, Bucket> buckets_;  // Only those not full, give or take a sweep.
  Time next_sweep_;
};

}  // namespace snake

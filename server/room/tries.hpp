#pragma once

#include <string>
#include <unordered_map>

#include "server/room/bucket.hpp"
#include "server/room/visitor.hpp"

namespace snake {

/// Counts the rooms that each visitor makes and the wrong codes they try, so that nobody can hunt for private rooms.
class Tries {
 public:
  explicit Tries(int a_minute) : rate_{std::chrono::nanoseconds(std::chrono::minutes(1)) / a_minute, a_minute} {}

  /// Throws Refusal if the visitor has none left. Ask before looking, or the refusal itself would tell.
  void check(const Visitor& visitor, Time now) const;
  void spend(const Visitor& visitor, Time now);

 private:
  Rate rate_;
  std::unordered_map<std::string, Bucket> buckets_;
  Time next_sweep_;
};

}  // namespace snake

#include "server/room/pace.hpp"

namespace snake {

bool Pace::allows(const Visitor& visitor, Time now) {
  const std::scoped_lock lock(mutex_);
  const auto found = buckets_.find(visitor.network);
  return found == buckets_.end() || found->second.has_token(rate_, now);
}

void Pace::count(const Visitor& visitor, Time now) {
  if (visitor.exempt()) return;
  const std::scoped_lock lock(mutex_);
  if (now >= next_sweep_) {
    std::erase_if(buckets_, [&](const auto& each) { return each.second.full(now); });
    next_sweep_ = now + std::chrono::seconds(10);
  }
  buckets_[visitor.network].take(rate_, now);
}

}  // namespace snake

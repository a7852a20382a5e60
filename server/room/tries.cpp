#include "server/room/tries.hpp"

#include <fmt/format.h>

namespace snake {

void Tries::check(const Visitor& visitor, Time now) const {
  const auto found = buckets_.find(visitor.network);
  if (found == buckets_.end() || found->second.has_token(rate_, now)) return;
  throw Refusal(
      "rate_limited",
      fmt::format("one address may make rooms and try wrong codes {} times a minute; wait a little", rate_.burst));
}

void Tries::spend(const Visitor& visitor, Time now) {
  if (visitor.exempt()) return;
  if (now >= next_sweep_) {
    std::erase_if(buckets_, [&](const auto& each) { return each.second.full(now); });
    next_sweep_ = now + std::chrono::seconds(10);
  }
  buckets_[visitor.network].take(rate_, now);
}

}  // namespace snake

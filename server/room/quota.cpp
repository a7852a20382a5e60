#include "server/room/quota.hpp"

namespace snake {

Claim Quota::claim(const Visitor& visitor, int amount) {
  {
    const std::scoped_lock lock(mutex_);
    if (used_ + amount > in_all_ || (!visitor.exempt() && held_by(visitor) + amount > for_one_)) return nullptr;
    change(visitor, amount);
  }
  return {this, [visitor, amount](Quota* quota) {
            const std::scoped_lock lock(quota->mutex_);
            quota->change(visitor, -amount);
          }};
}

int Quota::used() const {
  const std::scoped_lock lock(mutex_);
  return used_;
}

bool Quota::used_up_by(const Visitor& visitor) const {
  const std::scoped_lock lock(mutex_);
  return !visitor.exempt() && held_by(visitor) >= for_one_;
}

int Quota::held_by(const Visitor& visitor) const {
  const auto found = held_.find(visitor.network);
  return found == held_.end() ? 0 : found->second;
}

void Quota::change(const Visitor& visitor, int amount) {
  used_ += amount;
  int& held = held_[visitor.network];
  held += amount;
  if (held == 0) held_.erase(visitor.network);
}

}  // namespace snake

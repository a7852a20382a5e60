#include "bots/load/player_timer.hpp"

#include <utility>

namespace snake::bots {
namespace {

/// If a player got no updates to compare with, a silence this long at the end counts as a stall.
constexpr std::chrono::seconds long_silence{1};

}  // namespace

void PlayerTimer::start(Clock::time_point now) {
  had_update_ = false;
  last_ = now;
  unacknowledged_.clear();
  restart();
}

void PlayerTimer::restart() {
  updates_ = 0;
  first_ = last_;
}

void PlayerTimer::record_turn(Seq seq, Clock::time_point now) {
  ++measurements_->turns;
  if (unacknowledged_.size() < max_unacknowledged) unacknowledged_.push_back({seq, now});
}

void PlayerTimer::record_update(std::size_t bytes, Seq ack, Clock::time_point now) {
  if (std::exchange(had_update_, true)) {
    ++updates_;
    ++measurements_->updates;
    measurements_->update_bytes += static_cast<std::int64_t>(bytes);
    record_gap(now);
  } else {
    first_ = now;
  }
  last_ = now;

  while (!unacknowledged_.empty() && unacknowledged_.front().seq <= ack) {
    measurements_->acks.add(now - unacknowledged_.front().sent);
    measurements_->recent.acks.add(now - unacknowledged_.front().sent);
    unacknowledged_.erase(unacknowledged_.begin());
  }
}

void PlayerTimer::stop(Clock::time_point now) {
  // A stall at the end counts as a gap. Otherwise a server that stopped sending would get a good report.
  const Clock::duration overdue = updates_ == 0 ? long_silence : 2 * (last_ - first_) / updates_;
  if (now - last_ > overdue) {
    record_gap(now);
    last_ = now;
  }
  if (last_ == first_) return;
  const Seconds played = last_ - first_;
  measurements_->played += played;
  measurements_->add_rate(static_cast<double>(updates_) / played.count());
}

void PlayerTimer::record_gap(Clock::time_point now) {
  measurements_->gaps.add(now - last_);
  measurements_->recent.gaps.add(now - last_);
}

}  // namespace snake::bots

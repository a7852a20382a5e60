#include "bots/load/histogram.hpp"

#include <algorithm>

namespace snake::bots {

using std::chrono::milliseconds;

void Histogram::add(std::chrono::nanoseconds duration) {
  const auto slot =
      static_cast<std::size_t>(std::clamp(round<milliseconds>(duration), milliseconds(0), ceiling).count());
  if (slot >= counts_.size()) counts_.resize(slot + 1);
  ++counts_[slot];
  ++total_;
}

void Histogram::add(const Histogram& other) {
  counts_.resize(std::max(counts_.size(), other.counts_.size()));
  for (std::size_t slot = 0; slot < other.counts_.size(); ++slot) counts_[slot] += other.counts_[slot];
  total_ += other.total_;
}

milliseconds Histogram::percentile(int percent) const {
  std::size_t slot = 0;
  for (std::int64_t seen = counts_[0]; seen * 100 < total_ * percent; seen += counts_[slot]) ++slot;
  return milliseconds(slot);
}

std::optional<Percentiles> Histogram::percentiles() const {
  if (empty()) return std::nullopt;
  const auto at = [this](int percent) { return static_cast<int>(percentile(percent).count()); };
  return Percentiles{at(50), at(90), at(99), at(100)};
}

}  // namespace snake::bots

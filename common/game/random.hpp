#pragma once

#include <cstdint>

#include "common/game/geometry.hpp"

namespace snake {

/// The game's seeded generator, SplitMix64. Unlike the distributions in <random>, it gives the same numbers on every
/// platform. Never use it for a secret.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }

  /// From 0 to `count` - 1. The remainder's bias is under 2^-32.
  int below(int count) { return static_cast<int>(next() % static_cast<std::uint64_t>(count)); }
  bool one_in(int count) { return below(count) == 0; }
  Cell cell_in(Rect rect) { return {rect.x + below(rect.width), rect.y + below(rect.height)}; }

 private:
  std::uint64_t state_;
};

}  // namespace snake

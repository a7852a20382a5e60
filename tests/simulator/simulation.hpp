#pragma once

#include <cstdint>

#include "tests/simulator/tally.hpp"

namespace snake::simulator {

/// Runs one server without sockets or a clock until its rooms have played that many ticks, then sends everyone home.
/// The seed decides all that happens. Throws std::runtime_error, naming the seed, if the server breaks a promise.
void simulate(std::uint64_t seed, std::int64_t ticks, Tally& tally);

}  // namespace snake::simulator

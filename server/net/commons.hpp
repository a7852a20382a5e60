#pragma once

#include "server/net/config.hpp"
#include "server/net/gate.hpp"
#include "server/net/metrics.hpp"
#include "server/net/vitals.hpp"
#include "server/room/directory.hpp"

namespace snake {

/// What all the loops and routes share. Any thread may use each part.
struct Commons {
  const Config config;
  Directory directory{config.settings, config.seed, config.limits, config.threads};
  Gate gate{config};
  Vitals vitals{config.threads, config.limits, std::chrono::steady_clock::now()};
  Metrics metrics;
};

}  // namespace snake

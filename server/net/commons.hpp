#pragma once

#include "server/cluster/cluster.hpp"
#include "server/net/config.hpp"
#include "server/net/gate.hpp"
#include "server/net/metrics.hpp"
#include "server/net/vitals.hpp"
#include "server/room/directory.hpp"
#include "server/store/store.hpp"

namespace snake {

/// What all the loops and routes share. Any thread may use each part.
struct Commons {
  const Config config;
  Quota store_readings{config.limits.store_readings, config.limits.store_readings_an_address};
  Quota outgoing_replay_kib{config.limits.outgoing_replay_kib, config.limits.outgoing_replay_kib_an_address};
  Store store{config.data_dir, config.limits};
  Directory directory{config.settings, config.seed, config.limits, config.threads, config.node};
  Gate gate{config};
  Vitals vitals{config.threads, config.limits, Clock::now()};
  Metrics metrics;
  Cluster cluster{directory, store};

  bool takes_players(Time now) {
    return !gate.full() && !vitals.overloaded() && !vitals.stopping() && !vitals.stalled(now) &&
           !directory.usher().closes_at();
  }
};

}  // namespace snake

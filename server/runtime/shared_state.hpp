#pragma once

#include <atomic>

#include "server/api/health_monitor.hpp"
#include "server/api/metrics.hpp"
#include "server/cluster/cluster.hpp"
#include "server/limits/admission_control.hpp"
#include "server/matchmaking/matchmaker.hpp"
#include "server/room/room_services.hpp"
#include "server/room/room_threads.hpp"
#include "server/runtime/server_config.hpp"
#include "server/store/store.hpp"

namespace snake {

/// Everything that the worker threads share. Any thread may use each part.
struct SharedState {
  const ServerConfig config;

  Metrics metrics;

  AdmissionControl admission{config.limits, config.trusted_proxies, config.exempt_addresses};
  RoomQuotas room_quotas{config.limits};
  Quota store_reads{config.limits.store_reads, config.limits.store_reads_per_address};
  Quota outgoing_replay_kib{config.limits.outgoing_replay_kib, config.limits.outgoing_replay_kib_per_address};

  NodeRouter node_router{config.node, config.limits};
  RoomRegistry registry{config.limits, config.threads, config.node};
  Matchmaker matchmaker{registry, node_router, config.limits, config.settings, config.seed};
  Moderation moderation{config.blocked_words};
  RoomThreads room_threads;
  std::atomic<bool> stopping = false;

  // The store and the cluster have threads of their own,
  // which use the members above them and so must be destroyed first.
  Store store{config.data_dir, config.limits};
  // This comes after the store, so that the time which a large store takes to open does not count as a stall.
  HealthMonitor health{config.threads, config.limits, Clock::now()};
  Cluster cluster{registry, node_router, store, moderation, config.limits};

  /// What every page should show now. A drain's notice takes the place of the admin's.
  std::string notice() const {
    if (!node_router.is_draining()) return moderation.policy()->notice;
    const auto minutes = std::chrono::ceil<std::chrono::minutes>(config.limits.drain_time).count();
    return "This server is stopping for maintenance, within " + std::to_string(minutes) +
           (minutes == 1 ? " minute." : " minutes.");
  }

  bool accepts_players(Time now) const {
    return !stopping && !node_router.is_draining() && !admission.is_full() && !health.is_overloaded() &&
           !health.is_stalled(now);
  }
};

}  // namespace snake

#pragma once

#include <functional>
#include <future>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>

#include "server/cluster/cluster_snapshot.hpp"
#include "server/cluster/redis_sync.hpp"
#include "server/matchmaking/node_router.hpp"
#include "server/matchmaking/room_registry.hpp"
#include "server/store/store.hpp"

namespace snake {

/// Shares this node's rooms, load, scores and decisions with the other nodes, and reads theirs, twice a second. It has
/// a thread of its own, so that nothing else ever waits for Redis.
class Cluster {
 public:
  Cluster(RoomRegistry& registry, NodeRouter& node_router, Store& store, Moderation& moderation, const Limits& limits)
      : registry_(&registry), node_router_(&node_router), store_(&store), moderation_(&moderation), limits_(&limits) {}

  /// Starts the thread. `accepts_players` says whether this node takes new players, and is called on that thread.
  void join(RedisAddress address, std::function<bool()> accepts_players);
  /// Publishes the last scores, and ends the thread. The store must still be open.
  void leave() { thread_ = {}; }

  /// What the nodes last published. It is empty without Redis, and while Redis is down or slow.
  /// Any thread may call this.
  std::shared_ptr<const ClusterSnapshot> snapshot() const;

 private:
  void run(const std::stop_token& stop);
  void synchronise();
  void on_failure(const std::exception& error);
  const TopScores& own_scores();
  void set_snapshot(ClusterSnapshot snapshot);

  RoomRegistry* registry_;
  NodeRouter* node_router_;
  Store* store_;
  Moderation* moderation_;
  const Limits* limits_;

  // Once the thread runs, only it touches these.
  RedisAddress address_;
  std::function<bool()> accepts_players_;
  std::string run_id_;
  std::optional<RedisSync> sync_;
  TopScores own_scores_;
  std::future<TopScores> pending_scores_;
  std::optional<bool> connected_;  // It is empty until the first attempt, whose result is always logged.

  mutable std::mutex mutex_;
  std::shared_ptr<const ClusterSnapshot> snapshot_ = std::make_shared<const ClusterSnapshot>();

  std::jthread thread_;
};

}  // namespace snake

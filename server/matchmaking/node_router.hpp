#pragma once

#include <atomic>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "server/base/time.hpp"
#include "server/limits/limits.hpp"
#include "server/match/mode.hpp"
#include "server/matchmaking/node_load.hpp"

namespace snake {

/// Decides which node of a cluster a client belongs on, and knows whether this node is draining.
/// Any thread may call it.
class NodeRouter {
 public:
  NodeRouter(std::string node, const Limits& limits) : node_(std::move(node)), limits_(&limits) {}

  /// This node's name. It is empty on a server that is not in a cluster.
  const std::string& node() const { return node_; }

  /// Takes the latest loads of the nodes that accept new players, which may include this one.
  void update_loads(std::vector<NodeLoad> loads);
  /// Until the next update, newcomers stay on this node. A drain still uses the old loads to choose where they go.
  void mark_loads_stale();

  void start_drain(Time deadline) { drain_deadline_ = deadline; }
  /// When the server will stop, if it is draining.
  std::optional<Time> drain_deadline() const;
  bool is_draining() const { return drain_deadline().has_value(); }

  /// Throws the Refusal `moved` if the room is on another node. It does not if `url_room` already named that node,
  /// because the proxy has then tried to reach it and failed.
  void check_room(const std::string& code, std::string_view url_room) const;
  /// Throws Refusal unless a client that asks for quick play should stay on this node. `code` is the quick-play code
  /// that the client was redirected with, or empty.
  void check_quick_play(const Mode& mode, bool spectate, int waiting_here, std::string_view code);

  /// Chooses another node for this many players, and returns its quick-play code. Returns nothing if it knows of none.
  std::optional<std::string> other_node(const Mode& mode, int players);
  /// Like `other_node`, but if it knows of none, it returns the code that leaves the choice to the proxy. Returns
  /// nothing on a server that is not in a cluster.
  std::optional<std::string> fallback_node(const Mode& mode, int players);

 private:
  std::optional<std::string> gathering_node(const Mode& mode, int players, int waiting_here);
  /// Chooses the best of the nodes that are `eligible`, and counts the players as being there until the next update.
  const NodeLoad* assign(const Mode& mode, int players, const std::function<bool(const NodeLoad&)>& eligible);
  bool is_quiet(const NodeLoad& load) const { return load.players < limits_->gathered_players; }

  std::string node_;
  const Limits* limits_;
  std::atomic<Time> drain_deadline_ = Time::max();

  std::mutex mutex_;
  std::vector<NodeLoad> loads_;
  bool loads_are_fresh_ = false;
};

}  // namespace snake

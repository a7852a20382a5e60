#pragma once

#include <boost/container/flat_set.hpp>
#include <list>
#include <memory>
#include <vector>

#include "common/util/small_map.hpp"
#include "server/match/player.hpp"

namespace snake {

/// The players of one match, and the queue of those who are waiting for a snake.
class Players {
 public:
  /// The reference stays valid until the player is removed.
  Player& add(Player player);
  void remove(PlayerId id);

  bool contains(PlayerId id) const { return by_id_.find(id) != nullptr; }
  void prefetch(PlayerId id) const {
    if (const auto* player = by_id_.find(id)) (*player)->prefetch();
  }
  Player& at(PlayerId id) { return *by_id_.at(id); }
  const Player& at(PlayerId id) const { return *by_id_.at(id); }
  /// The players who are not house bots.
  const boost::container::flat_set<PlayerId>& people() const { return people_; }

  /// The house bots, in order of id.
  std::vector<PlayerId> house_bots() const;

  /// The player who has waited longest is first.
  const std::list<PlayerId>& spawn_queue() const { return spawn_queue_; }
  void join_spawn_queue(Player& player);
  void leave_spawn_queue(Player& player);

 private:
  // Never use the order of this table. It differs between platforms, and a seeded game must not.
  SmallMap<PlayerId, std::unique_ptr<Player>> by_id_;
  boost::container::flat_set<PlayerId> people_;
  std::list<PlayerId> spawn_queue_;
};

}  // namespace snake

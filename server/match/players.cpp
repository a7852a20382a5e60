#include "server/match/players.hpp"

#include <algorithm>
#include <utility>

namespace snake {

Player& Players::add(Player player) {
  const PlayerId id = player.id;
  if (!player.house_bot) people_.insert(id);
  by_id_.set(id, std::make_unique<Player>(std::move(player)));
  return at(id);
}

void Players::remove(PlayerId id) {
  leave_spawn_queue(at(id));
  people_.erase(id);
  by_id_.erase(id);
}

std::vector<PlayerId> Players::house_bots() const {
  std::vector<PlayerId> ids;
  by_id_.each_value([&](const std::unique_ptr<Player>& player) {
    if (player->house_bot) ids.push_back(player->id);
  });
  std::ranges::sort(ids);
  return ids;
}

void Players::join_spawn_queue(Player& player) {
  if (!std::exchange(player.in_spawn_queue, true)) spawn_queue_.push_back(player.id);
}

void Players::leave_spawn_queue(Player& player) {
  if (std::exchange(player.in_spawn_queue, false)) spawn_queue_.erase(std::ranges::find(spawn_queue_, player.id));
}

}  // namespace snake

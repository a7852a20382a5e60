#include "server/room/usher.hpp"

#include <algorithm>
#include <tuple>

#include "server/room/codes.hpp"

namespace snake {

int NodeLoad::waiting_in(const Mode& mode) const {
  const auto found = waiting.find(mode.name);
  return found == waiting.end() ? 0 : found->second;
}

void Usher::hear_of(std::vector<NodeLoad> nodes) {
  const std::scoped_lock lock(mutex_);
  nodes_ = std::move(nodes);
  in_touch_ = true;
}

void Usher::lose_touch() {
  const std::scoped_lock lock(mutex_);
  in_touch_ = false;
}

std::optional<Time> Usher::closes_at() const {
  const Time at = closes_at_;
  return at == Time::max() ? std::nullopt : std::optional(at);
}

void Usher::check_room(const std::string& code, std::string_view routed) const {
  const std::string home = node_of(code);
  if (!node_.empty() && !home.empty() && home != node_ && home != node_of(routed)) throw Moved(code);
}

/// Whoever comes by a door stays, or if that cannot be goes to the proxy's choice, so stale news makes no loop.
void Usher::check_quick_play(const Mode& mode, bool spectate, int waiting_here, std::string_view door) {
  const int players = spectate ? 0 : 1;
  if (closes_at()) {
    if (const auto out = door.empty() ? way_out(mode, players) : std::nullopt) throw Moved(*out);
    if (!node_.empty() && !node_of(door).empty()) throw Moved(door_of("", mode));
    throw Refusal("server_full", "the server is about to stop, and takes no new players; try again soon");
  }
  if (mode.solo || !door.empty()) return;
  const auto best = gathering_place(mode, players, waiting_here);
  if (best && *best != node_) throw Moved(door_of(*best, mode));
}

template <class Test>
const NodeLoad* Usher::book(const Mode& mode, int players, Test test) {
  // Nodes that hold the same news agree, so that an empty cluster opens one room and not one each.
  const auto order = [&](const NodeLoad& load) {
    return std::tuple(is_quiet(load) ? -load.waiting_in(mode) : 1, load.players, std::string_view(load.node));
  };
  NodeLoad* best = nullptr;
  for (NodeLoad& load : nodes_) {
    if (test(load) && (best == nullptr || order(load) < order(*best))) best = &load;
  }
  if (best == nullptr) return nullptr;
  best->players += players;
  best->waiting[std::string(mode.name)] += players;
  return best;
}

/// A busy node fills its own rooms. It neither sends nor draws visitors, or all would crowd onto it.
std::optional<std::string> Usher::gathering_place(const Mode& mode, int players, int waiting_here) {
  const std::scoped_lock lock(mutex_);
  const auto self = std::ranges::find(nodes_, node_, &NodeLoad::node);
  if (!in_touch_ || self == nodes_.end() || !is_quiet(*self)) return std::nullopt;
  self->waiting[std::string(mode.name)] = waiting_here;
  return book(mode, players, [&](const NodeLoad& load) { return is_quiet(load); })->node;
}

std::optional<std::string> Usher::refuge(const Mode& mode, int players) {
  const std::scoped_lock lock(mutex_);
  const NodeLoad* other = book(mode, players, [&](const NodeLoad& load) { return load.node != node_; });
  return other != nullptr ? std::optional(door_of(other->node, mode)) : std::nullopt;
}

std::optional<std::string> Usher::way_out(const Mode& mode, int players) {
  return node_.empty() ? std::nullopt : std::optional(refuge(mode, players).value_or(door_of("", mode)));
}

}  // namespace snake

#include "server/room/usher.hpp"

#include <algorithm>
#include <tuple>

#include "server/room/codes.hpp"

namespace snake {
namespace {

/// Less is better. Nodes that hold the same news agree, so that an empty cluster opens one room and not one each.
auto appeal(const NodeLoad& load, int waiting) {
  return std::tuple(-waiting, load.players, std::string_view(load.node));
}

}  // namespace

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

void Usher::check_quick_play(const Mode& mode, int waiting_here, std::string_view door) {
  const std::string asked_for = node_of(door);
  if (closes_at()) {
    if (const auto other = refuge(mode, asked_for)) throw Moved(door_of(*other, mode));
    // With no news of the others, the proxy is asked to choose, but only once.
    if (!node_.empty() && (door.empty() || asked_for == node_)) throw Moved(door_of("", mode));
    throw Refusal("server_full", "the server is about to stop, and takes no new players; try again soon");
  }
  if (mode.solo || asked_for == node_) return;
  const auto best = gathering_place(mode, waiting_here, asked_for);
  if (best && *best != node_) throw Moved(door_of(*best, mode));
}

std::optional<std::string> Usher::way_out(const Mode& mode) {
  if (node_.empty()) return std::nullopt;
  return door_of(refuge(mode, "").value_or(""), mode);
}

/// A busy node fills its own rooms. It neither sends nor draws visitors, or all would crowd onto it.
std::optional<std::string> Usher::gathering_place(const Mode& mode, int waiting_here, std::string_view gone) const {
  const std::scoped_lock lock(mutex_);
  const auto self = std::ranges::find(nodes_, node_, &NodeLoad::node);
  if (!in_touch_ || self == nodes_.end() || !is_quiet(*self)) return std::nullopt;
  auto best = appeal(*self, waiting_here);
  for (const NodeLoad& other : nodes_) {
    if (other.node == node_ || other.node == gone || !is_quiet(other)) continue;
    best = std::min(best, appeal(other, other.waiting_in(mode)));
  }
  return std::string(std::get<2>(best));
}

/// The first few go together, to where people wait. More are shared among the nodes.
std::optional<std::string> Usher::refuge(const Mode& mode, std::string_view gone) {
  const std::scoped_lock lock(mutex_);
  std::vector<const NodeLoad*> others;
  for (const NodeLoad& load : nodes_) {
    if (load.node != node_ && load.node != gone) others.push_back(&load);
  }
  if (others.empty()) return std::nullopt;
  std::ranges::sort(others, {}, [&](const NodeLoad* load) { return appeal(*load, load->waiting_in(mode)); });
  constexpr std::size_t together = 16;
  return others[sent_away_++ / together % others.size()]->node;
}

}  // namespace snake

#include "server/matchmaking/empty_rooms.hpp"

namespace snake {

template <class Change>
void EmptyRooms::update(const std::string& owner, Change change) {
  Holding& holding = by_owner_[owner];
  const auto candidate = [&] { return std::pair(owner.empty() ? -1 : -holding.rooms, *holding.empty.begin()); };
  if (!holding.empty.empty()) candidates_.erase(candidate());
  change(holding);
  if (!holding.empty.empty()) candidates_.insert(candidate());
  if (holding.rooms == 0) by_owner_.erase(owner);
}

void EmptyRooms::count(const std::string& owner, int change) {
  update(owner, [&](Holding& holding) { holding.rooms += change; });
}

void EmptyRooms::add(const std::string& owner, const Room& room) {
  by_age_.insert(room);
  update(owner, [&](Holding& holding) { holding.empty.insert(room); });
}

void EmptyRooms::remove(const std::string& owner, const Room& room) {
  by_age_.erase(room);
  update(owner, [&](Holding& holding) { holding.empty.erase(room); });
}

}  // namespace snake

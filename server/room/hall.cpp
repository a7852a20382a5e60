#include "server/room/hall.hpp"

namespace snake {

void Hall::handle(const Command& command, Time now) {
  if (const auto* arrival = std::get_if<Arrive>(&command.what)) return arrive(command.client, *arrival, now);

  const auto found = room_of_.find(command.client);
  if (found == room_of_.end()) return;
  Room& room = *found->second;
  if (const auto* message = std::get_if<ClientMessage>(&command.what)) {
    room.hear(command.client, *message, now);
  } else if (std::holds_alternative<Refresh>(command.what)) {
    room.refresh(command.client);
  } else {
    room_of_.erase(found);
    room.depart(command.client);
    close_if_empty(room);
  }
}

void Hall::arrive(ClientId client, const Arrive& arrive, Time now) {
  std::unique_ptr<Room>& room = rooms_[arrive.charter.get()];
  if (!room) {
    room = std::make_unique<Room>(arrive.charter, *outbox_, now);
    schedule_.emplace(room->deadline(), room.get());
  }
  if (room->join(client, arrive.join)) room_of_[client] = room.get();
}

void Hall::close_if_empty(Room& room) {
  if (!room.empty()) return;
  schedule_.erase({room.deadline(), &room});
  rooms_.erase(&room.charter());
}

std::optional<Time> Hall::deadline() const {
  return schedule_.empty() ? std::nullopt : std::optional(schedule_.begin()->first);
}

void Hall::wake(Time now) {
  while (!schedule_.empty() && schedule_.begin()->first <= now) {
    Room* room = schedule_.extract(schedule_.begin()).value().second;
    room->wake(now);
    schedule_.emplace(room->deadline(), room);
  }
}

}  // namespace snake

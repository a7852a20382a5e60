#include "server/room/room_scheduler.hpp"

#include "common/util/prefetch.hpp"
#include "server/base/log.hpp"
#include "server/base/resources.hpp"
#include "server/room/room.hpp"

namespace snake {
namespace {

/// A room that has thrown once may throw again here.
void try_flush_records(Room& room) {
  try {
    room.flush_records();
  } catch (const std::exception& error) {
    log_failure("a room's last scores are lost", error);
  }
}

}  // namespace

template <class Action>
void RoomScheduler::run_guarded(Room& room, const Command* command, Time now, Action action) {
  const Reservation* reservation = command != nullptr ? std::get_if<Reservation>(&command->body) : nullptr;
  const std::optional<Time> old_deadline = room.deadline();
  const bool was_ready = room.is_ready();
  try {
    action();
  } catch (const std::exception& error) {
    log_failure("a room failed and has ended", error);
    if (reservation != nullptr) services_.outbox.close(command->client, CloseCode::fault);
    room.end(CloseCode::fault);
  }

  const std::optional<Time> new_deadline = room.deadline();
  if (old_deadline != new_deadline) {
    if (old_deadline) deadlines_.remove(*old_deadline, room);
    if (new_deadline) queue_or_end(room, *new_deadline);
  }
  // A room that has just had its tick goes to the back of the queue, so that the ready rooms take turns.
  const bool was_woken = command == nullptr;
  const bool is_ready = room.is_ready();
  if (was_ready && (was_woken || !is_ready)) std::erase(ready_, &room);
  if (is_ready && (was_woken || !was_ready)) ready_.push_back(&room);

  if (auto status = room.take_status()) registry_->report(room.config(), *std::move(status), reservation, now);
  if (room.empty()) {
    try_flush_records(room);
    const std::uint64_t serial = room.config().serial;
    rooms_.erase(serial);
  }
}

void RoomScheduler::queue_or_end(Room& room, Time deadline) {
  try {
    deadlines_.add(deadline, room);
  } catch (const std::bad_alloc& error) {
    log_failure("a room cannot be scheduled and has ended", error);
    room.end(CloseCode::fault);
  }
}

void RoomScheduler::handle(const Command& command, Time now) {
  if (std::holds_alternative<Reservation>(command.body)) return join(command, now);

  const ClientId client = command.client;
  const auto found = room_of_.find(client);
  if (found == room_of_.end()) return;
  const std::shared_ptr<Room> room = found->second.lock();
  const auto* disconnect = std::get_if<Disconnect>(&command.body);
  if (disconnect != nullptr) room_of_.erase(found);
  if (!room) return;

  run_guarded(*room, &command, now, [&] {
    if (disconnect != nullptr) return room->on_disconnect(client, disconnect->keep_seat, now);
    if (const auto* message = std::get_if<ClientMessage>(&command.body)) return room->on_message(client, *message, now);
    room->on_refresh(client);
  });
}

void RoomScheduler::join(const Command& command, Time now) {
  const auto& reservation = std::get<Reservation>(command.body);
  if (reservation.config->listed) log_debug("a player joins: {}", json_string(reservation.join.name));
  // An admin may have closed the room while the join was on its way.
  if (!rooms_.contains(reservation.config->serial) && !registry_->find(reservation.config->code, now)) {
    return services_.outbox.refuse_join(command.client, {ErrorCode::no_such_room, "that room has just ended"});
  }
  std::shared_ptr<Room> room;
  try {
    room = open_room(reservation.config);
  } catch (const std::exception& error) {
    log_failure("a room cannot be opened, and a join is refused", error);
    return refuse_unopened(command.client, reservation, now);
  }
  run_guarded(*room, &command, now, [&] {
    if (room->on_join(command.client, reservation, now)) room_of_[command.client] = room;
  });
}

std::shared_ptr<Room> RoomScheduler::open_room(const std::shared_ptr<const RoomConfig>& config) {
  if (const auto found = rooms_.find(config->serial); found != rooms_.end()) return found->second;
  // The settings may have changed since the reservation was made. A quick-play room may even have ended.
  const auto known = registry_->snapshot(config->code);
  const RoomInfo info = known && known->info.config->serial == config->serial ? known->info : RoomInfo{config};
  auto room = std::make_shared<Room>(info.config, services_, feed_workspace_, *info.status.record);
  require_spare_memory();
  rooms_.emplace(config->serial, room);
  return room;
}

void RoomScheduler::refuse_unopened(ClientId client, const Reservation& reservation, Time now) {
  services_.outbox.refuse_join(client,
                               {ErrorCode::server_full, "the server cannot open this room now; try again soon"});
  services_.outbox.close(client, CloseCode::server_full);
  // Reporting that nothing has changed releases the reservation.
  if (auto room = registry_->describe(reservation.config->code, now)) {
    room->status.games.clear();
    registry_->report(*reservation.config, std::move(room->status), &reservation, now);
  }
}

void RoomScheduler::visit(std::string_view code, Time now, const std::function<void(Room&)>& action) {
  // A room that the action empties leaves the table.
  std::vector<std::shared_ptr<Room>> chosen;
  for (const auto& [serial, room] : rooms_) {
    if (code.empty() || room->config().code == code) chosen.push_back(room);
  }
  for (const auto& room : chosen) run_guarded(*room, nullptr, now, [&] { action(*room); });
}

void RoomScheduler::enforce_policy(Time now) {
  const auto before = std::exchange(enforced_, services_.moderation.policy());
  if (before == enforced_) return;
  visit("", now, [&](Room& room) {
    // Bans come first, so that a banned player's last life does not score under a new name.
    room.moderator().enforce_bans();
    if (before->names != enforced_->names) room.moderator().enforce_names(*before->names);
  });
}

void RoomScheduler::wake_due(Time now) {
  const std::deque<Room*>& due = deadlines_.next_due();
  Room& room = *due.front();
  // A room is loaded in two stages: first the object, and a turn later what it points to.
  if (due.size() > 2) prefetch_bytes(due[2], sizeof(Room));
  if (due.size() > 1) due[1]->prefetch();
  run_guarded(room, nullptr, now, [&] { room.wake(now); });
}

void RoomScheduler::wake_ready(Time now) {
  Room& room = *ready_.front();
  run_guarded(room, nullptr, now, [&] { room.wake(now); });
}

void RoomScheduler::flush_records() {
  for (const auto& [serial, room] : rooms_) try_flush_records(*room);
}

}  // namespace snake

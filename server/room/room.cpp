#include "server/room/room.hpp"

#include <fmt/format.h>

#include "common/protocol/bad_input.hpp"
#include "common/protocol/limits.hpp"

namespace snake {

Room::Room(std::shared_ptr<const Charter> charter, Outbox& outbox, Time now)
    : charter_(std::move(charter)),
      outbox_(&outbox),
      match_(charter_->settings, charter_->seed),
      feed_(
          match_.board(), [this](PlayerId id) -> const Profile& { return match_.player(id).profile; },
          charter_->settings.tick),
      next_tick_(now + charter_->settings.tick) {}

bool Room::join(ClientId client, const Join& join) {
  const Settings& settings = charter_->settings;
  if (players() >= settings.max_players) {
    const auto message = fmt::format("this room has all of its {} players", settings.max_players);
    outbox_->answer_join(client, error_message("room_full", message), false);
    return false;
  }
  const PlayerId id = match_.new_id();
  Player& player = match_.add_player(id, {join.name.empty() ? match_.name_for(id) : join.name, join.bot});
  match_.ask_for_life(player);
  const Member member{client, &player, {.id = id, .focus = settings.grid.rect().centre()}};
  connected_[client] = &members_.emplace(id, member).first->second;
  const Welcome welcome{id, player.profile.name, charter_->code, match_.tick(),
                        Rules{settings.mode->name, settings.grid, settings.tick}};
  outbox_->answer_join(client, welcome_message(welcome), true);
  return true;
}

void Room::hear(ClientId client, const ClientMessage& message, Time now) {
  try {
    std::visit([&](const auto& wish) { obey(*connected_.at(client), wish, now); }, message);
  } catch (const BadInput& error) {
    outbox_->send(client, error_message("bad_message", error.what()));
  }
}

void Room::refresh(ClientId client) { connected_.at(client)->viewer.seen.reset(); }

void Room::depart(ClientId client) {
  const PlayerId id = connected_.at(client)->player->id;
  connected_.erase(client);
  members_.erase(id);
  match_.remove_player(id);
}

void Room::obey(Member& /*member*/, const Join& /*join*/, Time /*now*/) {
  throw BadInput("this connection has already joined; open another to join again");
}

void Room::obey(Member& member, const Turn& turn, Time /*now*/) {
  check_stamp(turn.due);
  match_.turn(*member.player, turn);
}

void Room::obey(Member& member, const Spawn& spawn, Time /*now*/) {
  Player& player = *member.player;
  if (match_.board().find(player.id) != nullptr) return;
  if (spawn.name) player.profile.name = spawn.name->empty() ? match_.name_for(player.id) : *spawn.name;
  match_.ask_for_life(player);
}

void Room::obey(Member& member, const Ping& ping, Time now) {
  outbox_->send(member.client, pong_message(ping.t, match_.tick(), now - (next_tick_ - charter_->settings.tick)));
}

void Room::check_stamp(Moment due) const {
  if (due.tick <= match_.tick() + default_limits.ticks_ahead) return;
  throw BadInput(
      fmt::format("tick must be at most {} past the room's, which is {}", default_limits.ticks_ahead, match_.tick()));
}

void Room::wake(Time now) {
  // After a stall the missed time is skipped: a burst of ticks would kill players who could not react.
  const auto tick = charter_->settings.tick;
  next_tick_ = now - next_tick_ > tick / 2 ? now + tick : next_tick_ + tick;
  publish(match_.advance());
}

void Room::publish(const News& news) {
  for (const Obituary& death : news.deaths) {
    const auto member = members_.find(death.id);
    if (member == members_.end()) continue;
    member->second.viewer.focus = death.at;
    outbox_->send(member->second.client, died_message(death));
  }
  for (const PlayerId id : news.kept_waiting) outbox_->send(members_.at(id).client, waiting_message);

  feed_.advance(news);
  for (auto& [id, member] : members_) {
    outbox_->send(member.client, feed_.update_for(member.viewer, member.player->controls.ack()));
  }
}

}  // namespace snake

#include "server/room/message_handler.hpp"

#include <fmt/format.h>

#include "common/json/bad_input.hpp"
#include "server/match/mode.hpp"
#include "server/room/removals.hpp"
#include "server/room/teams.hpp"

namespace snake {
namespace {

/// Everyone is sent each new name, so a faster rate would make a chat of it.
constexpr Rate profile_change_rate{std::chrono::seconds(5), 5};

bool changes_profile(const Spawn& spawn, const Member& member) {
  return (spawn.name && *spawn.name != member.identity.given_name) ||
         (spawn.skin && spawn.skin != member.profile->skin);
}

bool has_moving_snake(const Match& match, PlayerId id) {
  const Snake* snake = match.board().find(id);
  return snake != nullptr && !snake->still;
}

}  // namespace

void MessageHandler::on_message(Member& member, const ClientMessage& message, Time now) {
  const ClientId client = *member.client;
  // A page may send these two by itself, so they do not show that a host is at the controls.
  if (!std::holds_alternative<Ping>(message) && !std::holds_alternative<Watch>(message)) member.last_active = now;
  try {
    std::visit([&](const auto& typed) { this->handle(member, typed, now); }, message);
  } catch (const BadInput& error) {
    room_->services.outbox.send_error(client, {ErrorCode::bad_message, error.what()});
  } catch (const Refusal& refusal) {
    room_->services.outbox.send_error(client, refusal);
  }
}

void MessageHandler::handle(Member& /*member*/, const Join& /*join*/, Time /*now*/) {
  throw BadInput("this connection has already joined; open another to join again");
}

void MessageHandler::handle(Member& member, const Turn& turn, Time now) {
  check_stamp(turn.due);
  if (member.unseated && room_->settings().mode->round_based) seating_->seat_spectator(member, now);
  if (member.player == nullptr) return;
  if (heartbeats_->is_stale(member, turn.due, now)) return member.player->controls.drop(turn.seq);
  tick_policy_->on_turn(*member.player, turn);
}

void MessageHandler::handle(Member& member, const Boost& boost, Time now) {
  check_stamp(boost.due);
  if (member.player == nullptr) return;
  // Releasing boost is always safe, and must never be lost.
  if (boost.on && heartbeats_->is_stale(member, boost.due, now)) return member.player->controls.drop(boost.seq);
  room_->match.boost(*member.player, boost);
}

void MessageHandler::handle(Member& member, const Spawn& spawn, Time now) {
  const bool alive = room_->match.board().find(member.id()) != nullptr;
  if (member.player == nullptr) seating_->seat_spectator(member, now);
  // In a hosted room everyone is sent the change, so it counts as a `profile`. Past that limit the life still begins.
  const bool may_change = !alive && changes_profile(spawn, member) &&
                          (!room_->settings().hosted || member.profile_changes.try_take(profile_change_rate, now));
  if (may_change) change_profile(member, {spawn.name, spawn.skin});
  room_->match.request_spawn(*member.player);
}

void MessageHandler::handle(Member& member, const Watch& watch, Time /*now*/) {
  if (member.identity.maker) seating_->release_held_seat();
  member.viewer.watching = true;
  member.viewer.picked = watch.id;
}

void MessageHandler::handle(Member& member, const Pause& /*pause*/, Time /*now*/) {
  if (room_->settings().mode->solo) {
    if (member.player != nullptr) room_->match.pause(*member.player);
    return;
  }
  if (room_->settings().is_match()) require_host(member);
  room_->match.request_pause();
}

void MessageHandler::handle(Member& member, const Start& /*start*/, Time /*now*/) {
  start_play(member, &Match::request_round);
}

void MessageHandler::handle(Member& member, const Rematch& /*rematch*/, Time /*now*/) {
  start_play(member, &Match::request_rematch);
}

void MessageHandler::start_play(Member& member, void (Match::*request)()) {
  const bool takes_over =
      room_->host.is_idle() && !member.identity.screen && !member.identity.maker && room_->host.holder() != &member;
  if (!takes_over) require_host(member);
  if (member.player != nullptr) room_->match.stop_sitting_out(*member.player);
  (room_->match.*request)();
  room_->roster.mark_changed();  // A rematch changes what is stored.
  if (takes_over) room_->host.appoint(member);
  if (member.identity.maker) seating_->release_held_seat();
}

void MessageHandler::handle(Member& member, const Remove& remove, Time /*now*/) {
  require_host(member);
  (remove.same_address ? remove_address : remove_member)(*room_, *seating_, member, remove.id);
}

void MessageHandler::handle(Member& member, const Readmit& readmit, Time /*now*/) {
  require_host(member);
  readmit_member(*room_, readmit.id);
}

void MessageHandler::handle(Member& member, const Excuse& excuse, Time now) {
  require_host(member);
  const Member* absent = room_->roster.find(excuse.id);
  if (!room_->settings().contest || absent == nullptr || !absent->is_away())
    throw Refusal(ErrorCode::not_now, "id must name a player of a contest who is away");
  tick_policy_->excuse(*absent, now);
}

void MessageHandler::handle(Member& member, const Configure& configure, Time now) {
  require_host(member);
  configurator_->configure(member, configure.text, now);
}

void MessageHandler::handle(Member& member, const Lock& lock, Time /*now*/) {
  require_host(member);
  room_->locked = lock.on;
  room_->roster.mark_changed();
}

void MessageHandler::handle(Member& member, const HandOver& hand_over, Time /*now*/) {
  require_host(member);
  const Member* next = room_->roster.find(hand_over.id);
  if (next == nullptr || next->is_away() || next->identity.screen)
    throw Refusal(ErrorCode::not_now, "id must name a member who is connected, and not a screen");
  room_->host.appoint(*next);
}

void MessageHandler::handle(Member& member, const Spectate& /*spectate*/, Time /*now*/) {
  require_hosted_room();
  if (member.identity.maker) seating_->release_held_seat();
  if (member.player == nullptr) return;
  if (tick_policy_->holds_seats()) throw Refusal(ErrorCode::not_now, "a contest keeps its players until it is over");
  seating_->unseat(member);
  member.viewer.watching = true;
}

void MessageHandler::handle(Member& member, const ChangeProfile& change, Time now) {
  require_hosted_room();
  if (member.identity.screen) throw Refusal(ErrorCode::not_now, "a screen has no name or skin of its own");
  if (has_moving_snake(room_->match, member.id()))
    throw Refusal(ErrorCode::not_now, "you can change your name or skin only while you have no moving snake");
  if (!member.profile_changes.try_take(profile_change_rate, now))
    throw Refusal(ErrorCode::not_now, "a member may change their name or skin once in five seconds");
  change_profile(member, change);
  feed_->send_whole_again(member.id());
}

void MessageHandler::handle(Member& member, const ChooseTeam& choice, Time /*now*/) {
  const PlayerId id = choice.id.value_or(member.id());
  if (id != member.id()) require_host(member);
  // A living snake would take its length to the other side, so only the host may move one.
  if (has_moving_snake(room_->match, id) && room_->host.holder() != &member)
    throw Refusal(ErrorCode::not_now, "you can change your team only while you have no snake");
  move_to_team(*room_, id, choice.team);
  feed_->send_whole_again(id);
}

void MessageHandler::handle(Member& member, const React& react, Time now) {
  room_->reactions.add(member, react.emote, room_->match, now);
}

void MessageHandler::handle(Member& member, const Ping& ping, Time now) {
  const std::string pong =
      pong_message(ping.t, room_->match.tick(), tick_policy_->time_since_tick(now), ping.unhurried);
  if (ping.unhurried) return room_->services.outbox.send_unhurried(*member.client, pong);
  room_->services.outbox.send(*member.client, pong);
}

void MessageHandler::change_profile(Member& member, const ChangeProfile& change) {
  if (change.skin) member.profile->skin = change.skin;
  room_->roster.mark_changed();
  if (!change.name) return;
  seating_->rename(member, *change.name);
  if (moderator_->replace_refused_name(member)) moderator_->tell_of_new_name(member, RenameReason::blocked);
}

void MessageHandler::check_stamp(TickStep due) const {
  const Tick tick = room_->match.tick();
  const int limit = room_->services.limits.ticks_ahead;
  if (due.tick <= tick + limit) return;
  throw BadInput(fmt::format("tick must be at most {} past the room's, which is {}", limit, tick));
}

void MessageHandler::require_hosted_room() const {
  if (!room_->settings().hosted) throw Refusal(ErrorCode::not_now, "that can be done only in a hosted room");
}

void MessageHandler::require_host(const Member& member) {
  if (member.identity.maker) room_->host.return_to_maker();
  if (room_->host.holder() != &member) throw Refusal(ErrorCode::not_host, "only the room's host may do that");
}

}  // namespace snake

#include "server/room/seating.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <tuple>

#include "common/protocol/names.hpp"
#include "server/match/mode.hpp"
#include "server/room/teams.hpp"

namespace snake {

bool Seating::has_free_seat(bool for_maker) const {
  const int held = !for_maker && room_->is_seat_held_for_maker() ? 1 : 0;
  return std::ssize(room_->match.players().people()) + held < room_->settings().max_players;
}

void Seating::release_held_seat() {
  if (!room_->is_seat_held_for_maker()) return;
  for (const auto& [id, member] : room_->roster.members()) member->identity.holds_seat = false;
  for (auto& [id, member] : room_->roster.former_members()) member.identity.holds_seat = false;
  room_->roster.mark_changed();
}

Refusal Seating::no_free_seat() const {
  const int seats = room_->settings().max_players;
  return {ErrorCode::room_full,
          fmt::format("this room is full: it takes {} {}", seats, seats == 1 ? "player" : "players")};
}

void Seating::give_seat(Member& member) {
  if (member.identity.maker) release_held_seat();
  give_team(*room_, member);
  member.player = &room_->match.add_player(member.id(), member.profile);
  member.player->score_owner = score_owner(member);
  member.player->wait_for_turn = member.wait_for_turn;
  member.player->controls.drop(member.last_ack);
  member.unseated = false;
  room_->match.request_spawn(*member.player);
  room_->roster.mark_changed();
}

void Seating::seat_spectator(Member& member, Time now) {
  if (member.identity.screen) throw Refusal(ErrorCode::not_now, "a screen cannot play; join again without screen");
  if (!has_free_seat(member.identity.maker)) throw no_free_seat();
  const bool was_running = tick_policy_->is_running();
  give_seat(member);
  tick_policy_->on_arrival(member, was_running, now);
}

void Seating::unseat(Member& member) {
  member.last_ack = member.player->controls.ack();
  take_seat_from(member);
  room_->send(member, unseated_message);
}

void Seating::take_seat_from(Member& member) {
  room_->match.remove_player(member.id());
  member.player = nullptr;
  room_->roster.mark_changed();
}

std::string Seating::own_name(PlayerId id, const MemberIdentity& identity) const {
  if (!identity.given_name.empty()) return identity.given_name;
  if (identity.screen) return "Big screen";
  if (identity.key_hash.empty()) return room_->match.default_name(id);
  return friendly_name(std::stoull(identity.key_hash.substr(0, 8), nullptr, 16));
}

ScoreOwner Seating::score_owner(const Member& member) const {
  const MemberIdentity& identity = member.identity;
  const std::string& hash = identity.key_hash.empty() ? identity.token_hash : identity.key_hash;
  return {.name = own_name(member.id(), identity),
          .tag = identity.given_name.empty() ? score_tag(hash) : "",
          .address_tag = identity.address_tag,
          .player_tag = score_tag(hash)};
}

void Seating::rename(Member& member, const std::string& name) {
  if (name == member.identity.given_name) return;
  if (!member.name_taken_away.empty() && name_key(name) == name_key(member.name_taken_away)) return;
  member.name_taken_away.clear();
  member.identity.given_name = name;
  const ScoreOwner owner = score_owner(member);
  room_->directory.rename(member.id(), *member.profile, owner.name);
  if (member.player != nullptr) member.player->score_owner = owner;
  room_->roster.mark_changed();
}

void Seating::connect(Member& member, ClientId client) {
  if (member.client) room_->services.outbox.close(*member.client, CloseCode::replaced);
  room_->roster.connect(member, client);
  kept_seats_.clear(member.id());
  member.kept_seat.reset();
  member.last_ack = 0;
  if (member.player == nullptr) return;
  room_->match.mark_away(*member.player);  // The server may not have noticed yet that the old connection was lost.
  member.player->controls = {};            // A new connection numbers its commands from the start.
  room_->match.mark_back(*member.player);
}

void Seating::disconnect(Member& member, bool keep_seat, Time now) {
  if ((keep_seat || tick_policy_->holds_seats()) && member.player != nullptr)
    member.kept_seat = room_->services.quotas.kept_seats.claim(member.address);
  if (!member.kept_seat) return leave(member);
  room_->roster.disconnect(member);
  kept_seats_.set(member.id(), now + room_->services.limits.seat_kept);
  room_->match.mark_away(*member.player);
  tick_policy_->on_disconnect(member, now);
}

void Seating::free_expired_seats(Time now) {
  while (const auto id = kept_seats_.take_due(now)) {
    if (tick_policy_->holds_seats()) {
      kept_seats_.set(*id, now + room_->services.limits.seat_kept);
    } else {
      leave(*room_->roster.find(*id));
    }
  }
}

void Seating::leave(Member& member) {
  const Settings& settings = room_->settings();
  const bool ends_solo_game = member.player != nullptr && settings.mode->solo;
  if (member.player != nullptr) take_seat_from(member);
  if (settings.hosted) remember(member);
  kept_seats_.clear(member.id());
  tick_policy_->on_removal(member);
  room_->roster.remove(member);
  recorder_->save_scores();
  if (ends_solo_game) recorder_->flush();
  if (ends_solo_game && !settings.hosted) end_room(CloseCode::normal);
}

void Seating::remember(const Member& member) {
  if (!member.identity.is_worth_remembering()) return;
  auto& former_members = room_->roster.former_members();
  former_members[member.id()] = {member.id(), member.profile, member.identity};

  // The oldest is forgotten first, of those who have the least to lose by it.
  const auto stake = [&](const auto& each) {
    const FormerMember& former = each.second;
    return std::tuple(former.identity.maker, room_->standings.contains(former.id), former.identity.removed);
  };
  while (former_members.size() > room_->services.limits.former_members)
    former_members.erase(std::ranges::min_element(former_members, {}, stake));
}

void Seating::end_room(CloseCode code) {
  ended_ = true;
  kept_seats_ = {};
  while (!room_->roster.members().empty()) {
    Member& member = *room_->roster.members().rbegin()->second;
    if (member.client) room_->services.outbox.close(*member.client, code);
    room_->roster.remove(member);
  }
}

}  // namespace snake

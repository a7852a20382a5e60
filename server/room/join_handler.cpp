#include "server/room/join_handler.hpp"

#include <algorithm>
#include <fmt/format.h>

#include "server/base/secrets.hpp"
#include "server/matchmaking/matchmaker.hpp"
#include "server/matchmaking/room_codes.hpp"

namespace snake {

Member& JoinHandler::admit(ClientId client, const Reservation& reservation) {
  const Join& join = reservation.join;
  const Credentials credentials = read_credentials(reservation);

  auto [member, former] = identify(join, credentials);
  if (join.resume && member == nullptr && former == nullptr) throw bad_resume();
  if (reservation.needs_kept_seat && (member == nullptr || member->player == nullptr)) throw too_busy();
  if (join.screen && member == nullptr) check_screen_may_join();
  room_->house_bots.on_join(reservation.address, room_->settings());

  if (member != nullptr) {
    seating_->connect(*member, client);
    if (join.wants_seat() && member->player == nullptr && seating_->has_free_seat(member->identity.maker))
      seating_->give_seat(*member);
  } else if (former != nullptr) {
    member = &bring_back(client, join, *former, former->identity.maker || credentials.has_host_token);
  } else {
    member = &add_newcomer(client, join, credentials);
  }
  if (!join.resume) update_profile(*member, join);
  member->wait_for_turn = join.wait_for_turn;
  if (member->player != nullptr) member->player->wait_for_turn = join.wait_for_turn;
  member->viewer.kind = join.feed;
  const Grid& grid = room_->settings().grid;
  // In quick play, a wider view would be an advantage on the leaderboards.
  member->viewer.whole_board =
      join.whole_board && room_->settings().hosted && std::max(grid.width, grid.height) <= hosted_room_bounds.side;
  member->viewer.last_view.reset();
  member->address = reservation.address;
  member->identity.address_tag = credentials.address_tag;
  if (credentials.has_host_token) {
    member->identity.maker = true;
    if (!credentials.key_hash.empty()) member->identity.key_hash = credentials.key_hash;
    room_->host.on_maker_joined();
  }
  return *member;
}

JoinHandler::Credentials JoinHandler::read_credentials(const Reservation& reservation) const {
  const Join& join = reservation.join;
  return {.key_hash = join.key.empty() ? "" : hash_secret(join.key),
          .token_hash = join.resume ? hash_secret(*join.resume) : "",
          .address_tag = reservation.address.tag(),
          .has_host_token = !join.host.empty() && hash_secret(join.host) == room_->config->host_token_hash};
}

JoinHandler::Identified JoinHandler::identify(const Join& join, const Credentials& credentials) const {
  // A resume token names one member exactly, so it comes before the key, which the tabs of one browser share.
  if (Member* member = join.resume ? room_->roster.find_by_token(*join.resume) : nullptr) return {member};
  if (!room_->settings().hosted) return {};

  const auto has_key = [&](const MemberIdentity& each) {
    return !each.key_hash.empty() && each.key_hash == credentials.key_hash;
  };
  const auto has_token = [&](const MemberIdentity& each) { return each.token_hash == credentials.token_hash; };
  // A browser's screen and its player share a key, and neither may come back as the other.
  const auto is_same_kind = [&](const MemberIdentity& each) { return each.screen == join.screen; };
  const auto refuse_if_removed = [&](const Predicate& is_them) {
    if (credentials.has_host_token ||
        find_former([&](const auto& each) { return each.removed && is_them(each); }) == nullptr)
      return;
    throw Refusal(ErrorCode::removed, "the host has removed you from this room");
  };

  refuse_if_removed(has_token);
  if (const auto* former = find_former([&](const auto& each) {
        return has_token(each) && is_same_kind(each) && (each.resumable || has_key(each));
      })) {
    return {nullptr, former};
  }
  // The host may have removed only a second tab, so a member who was not removed comes before the key's removal.
  if (const auto found =
          find_absent([&](const auto& each) { return has_key(each) && is_same_kind(each) && !each.removed; }))
    return *found;
  refuse_if_removed(has_key);
  refuse_if_removed(
      [&](const auto& each) { return each.address_removed && each.address_tag == credentials.address_tag; });
  return find_absent([&](const auto& each) { return each.maker && credentials.has_host_token; }).value_or(Identified());
}

std::optional<JoinHandler::Identified> JoinHandler::find_absent(const Predicate& matches) const {
  for (const auto& [id, member] : room_->roster.members()) {
    if (member->is_away() && matches(member->identity)) return Identified{member.get()};
  }
  const FormerMember* former = find_former(matches);
  return former != nullptr ? std::optional(Identified{nullptr, former}) : std::nullopt;
}

/// If several match, this finds the maker, or else the oldest.
const FormerMember* JoinHandler::find_former(const Predicate& matches) const {
  const FormerMember* best = nullptr;
  for (const auto& [id, former] : room_->roster.former_members()) {
    if (matches(former.identity) && (best == nullptr || (former.identity.maker && !best->identity.maker)))
      best = &former;
  }
  return best;
}

Member& JoinHandler::bring_back(ClientId client, const Join& join, const FormerMember& former, bool maker) {
  const bool plays = !join.spectate && seating_->has_free_seat(maker);
  // A page comes back to an arena as a spectator, so until the seats are taken their places count too.
  const int free_seats = room_->settings().max_players - static_cast<int>(room_->match.players().people().size());
  if (!plays) check_space_for_spectator(maker, free_seats);

  FormerMember returning = room_->roster.former_members().extract(former.id).mapped();
  returning.identity.maker = maker;
  returning.identity.removed = false;  // Only the maker gets this far after being removed.
  returning.identity.address_removed = false;
  returning.identity.resumable = false;
  const bool token_is_theirs = join.resume && hash_secret(*join.resume) == returning.identity.token_hash;
  Member& member = add_to_roster(client, std::move(returning),
                                 token_is_theirs ? *join.resume : new_resume_token(room_->config->code));
  if (plays) seating_->give_seat(member);
  return member;
}

Member& JoinHandler::add_newcomer(ClientId client, const Join& join, const Credentials& credentials) {
  const bool maker = credentials.has_host_token;
  if (is_locked_out(join, credentials)) throw Refusal(ErrorCode::room_locked, "the host has locked this room");
  const bool plays = !join.spectate && seating_->has_free_seat(maker);
  if (!plays && !join.spectate && !maker) throw seating_->no_free_seat();
  if (!plays) check_space_for_spectator(maker);

  const PlayerId id = room_->directory.next_id();
  const MemberIdentity identity{.key_hash = credentials.key_hash,
                                .given_name = join.name,
                                .address_tag = credentials.address_tag,
                                .maker = maker,
                                .holds_seat = maker && !plays && !join.bot && !room_->host.maker_has_joined(),
                                .screen = join.screen};
  const auto profile = room_->directory.add(id, {seating_->own_name(id, identity), join.bot});
  Member& member = add_to_roster(client, {id, profile, identity}, new_resume_token(room_->config->code));
  if (plays) seating_->give_seat(member);
  return member;
}

Member& JoinHandler::add_to_roster(ClientId client, FormerMember former, std::string resume_token) {
  former.identity.token_hash = hash_secret(resume_token);
  Member& member = room_->roster.add({.viewer = {.id = former.id, .focus = room_->settings().grid.rect().centre()},
                                      .profile = std::move(former.profile),
                                      .identity = std::move(former.identity),
                                      .resume_token = std::move(resume_token)});
  seating_->connect(member, client);
  return member;
}

/// Someone who comes back to their living snake keeps its name and skin.
void JoinHandler::update_profile(Member& member, const Join& join) {
  if (room_->match.board().find(member.id()) != nullptr) return;
  if (!join.name.empty()) seating_->rename(member, join.name);
  if (join.skin) member.profile->skin = join.skin;
}

void JoinHandler::check_screen_may_join() const {
  if (!room_->settings().hosted) throw Refusal(ErrorCode::no_such_room, "a screen needs the code of a hosted room");
  const int limit = room_->services.limits.screens;
  const auto is_screen = [](const auto& each) { return each.second->identity.screen; };
  if (std::ranges::count_if(room_->roster.members(), is_screen) >= limit)
    throw Refusal(ErrorCode::room_full, fmt::format("this room has all of its {} screens", limit));
}

bool JoinHandler::is_locked_out(const Join& join, const Credentials& credentials) const {
  if (!room_->locked || credentials.has_host_token) return false;
  // Someone who is in the room may open a screen in their own browser.
  const auto has_key = [&](const auto& each) { return each.second->identity.key_hash == credentials.key_hash; };
  return !join.screen || credentials.key_hash.empty() || std::ranges::none_of(room_->roster.members(), has_key);
}

void JoinHandler::check_space_for_spectator(bool for_maker, int extra_places) const {
  const Limits& limits = room_->services.limits;
  const auto spectators = std::ssize(room_->roster.members()) - std::ssize(room_->match.players().people());
  if (!room_->settings().hosted ||
      spectators < limits.hosted_spectators + extra_places + (for_maker ? limits.extra_makers : 0))
    return;
  throw Refusal(ErrorCode::room_full, fmt::format("this room has all of its {} spectators", limits.hosted_spectators));
}

}  // namespace snake

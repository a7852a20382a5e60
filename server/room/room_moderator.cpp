#include "server/room/room_moderator.hpp"

#include "server/base/secrets.hpp"

namespace snake {
namespace {

/// The last name that the member chose, even if an admin has replaced it since.
const std::string& chosen_name(const Member& member) {
  return member.name_taken_away.empty() ? member.identity.given_name : member.name_taken_away;
}

Refusal ban_refusal(Date until) {
  Refusal refusal(ErrorCode::banned, "you are banned from this server until " + date_text(until));
  refusal.until = date_text(until);
  return refusal;
}

}  // namespace

void RoomModerator::check_not_banned(const Reservation& reservation) const {
  const auto policy = room_->services.moderation.policy();
  if (policy->bans.empty()) return;
  const std::string& key = reservation.join.key;
  if (const auto until = policy->banned_until(key.empty() ? "" : hash_secret(key), reservation.address.network))
    throw ban_refusal(*until);
}

bool RoomModerator::replace_refused_name(Member& member) {
  Moderation& moderation = room_->services.moderation;
  const std::string& name = member.identity.given_name;
  if (name.empty() || !moderation.policy()->names->refuses(name)) return false;
  moderation.count_refused_name();
  set_name(member, "");
  return true;
}

void RoomModerator::tell_of_new_name(const Member& member, RenameReason reason) const {
  room_->send(member, renamed_message(member.profile->name, reason));
}

void RoomModerator::enforce_names(const NameRules& before) {
  const auto rules = room_->services.moderation.policy()->names;
  for (const auto& [id, member] : room_->roster.members()) {
    // Looking for words is by far the slower check, and a tick may be waiting.
    if (rules->has_same_words(before) && !rules->is_blocked_name(member->identity.given_name)) continue;
    if (replace_refused_name(*member)) tell_of_new_name(*member, RenameReason::blocked);
  }
  // The names of those who have left are masked as they are sent, so a hosted room must send them again.
  if (room_->settings().hosted) room_->roster.mark_changed();
}

void RoomModerator::enforce_bans() {
  const auto policy = room_->services.moderation.policy();
  if (policy->bans.empty()) return;
  std::vector<std::pair<PlayerId, Date>> banned;
  for (const auto& [id, member] : room_->roster.members()) {
    if (const auto until = policy->banned_until(member->identity.key_hash, member->address.network))
      banned.emplace_back(id, *until);
  }
  for (const auto& [id, until] : banned) {
    // A one-player room ends when its player leaves, and takes its spectators with it.
    if (Member* member = room_->roster.find(id)) send_away(*member, ban_refusal(until));
  }
}

std::vector<MemberSummary> RoomModerator::members() const {
  std::vector<MemberSummary> summaries;
  summaries.reserve(room_->roster.members().size());
  for (const auto& [id, member] : room_->roster.members()) summaries.push_back(summarise(*member));
  return summaries;
}

std::optional<MemberSummary> RoomModerator::find(PlayerId id) const {
  const Member* member = room_->roster.find(id);
  return member != nullptr ? std::optional(summarise(*member)) : std::nullopt;
}

void RoomModerator::kick(PlayerId id) {
  send_away(*room_->roster.find(id), {ErrorCode::kicked, "the server's admin has taken you out of this game"});
}

void RoomModerator::rename(PlayerId id, const std::string& name) {
  Member& member = *room_->roster.find(id);
  const std::string chosen = chosen_name(member);
  member.name_taken_away.clear();
  set_name(member, name);
  if (name != chosen) member.name_taken_away = chosen;
  tell_of_new_name(member, RenameReason::admin);
}

MemberSummary RoomModerator::summarise(const Member& member) const {
  const Snake* snake = room_->match.board().find(member.id());
  return {.id = member.id(),
          .name = member.profile->name,
          .given_name = chosen_name(member),
          .key_hash = member.identity.key_hash,
          .address = member.address,
          .length = snake != nullptr ? snake->length() : 0,
          .bot = member.profile->bot,
          .spectator = member.player == nullptr,
          .away = member.is_away()};
}

void RoomModerator::set_name(Member& member, const std::string& name) {
  seating_->rename(member, name);
  feed_->send_whole_again(member.id());
}

void RoomModerator::send_away(Member& member, const Refusal& reason) {
  if (member.client) {
    room_->services.outbox.send_error(*member.client, reason);
    room_->services.outbox.close(*member.client, CloseCode::removed);
  }
  seating_->leave(member);
}

}  // namespace snake

#include "server/room/roster.hpp"

namespace snake {

Member* Roster::find(PlayerId id) {
  const auto found = members_.find(id);
  return found == members_.end() ? nullptr : found->second.get();
}

Member* Roster::find(ClientId client) {
  Member* const* found = by_client_.find(client);
  return found == nullptr ? nullptr : *found;
}

Member* Roster::find_by_token(const std::string& token) {
  const auto found = by_token_.find(token);
  return found == by_token_.end() ? nullptr : found->second;
}

Member& Roster::add(Member member) {
  const PlayerId id = member.id();
  Member& added = *(members_[id] = std::make_unique<Member>(std::move(member)));
  by_token_[added.resume_token] = &added;
  mark_changed();
  return added;
}

void Roster::remove(Member& member) {
  disconnect(member);
  by_token_.erase(member.resume_token);
  members_.erase(member.id());
}

void Roster::connect(Member& member, ClientId client) {
  disconnect(member);
  member.client = client;
  by_client_.set(client, &member);
}

void Roster::disconnect(Member& member) {
  if (member.client) by_client_.erase(*member.client);
  member.client.reset();
  member.silent = false;
  mark_changed();
}

}  // namespace snake

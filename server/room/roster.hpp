#pragma once

#include <boost/container/flat_map.hpp>
#include <map>
#include <memory>
#include <string>
#include <unordered_map>

#include "common/util/small_map.hpp"
#include "server/room/member.hpp"

namespace snake {

/// The members of a room, and the former members that a hosted room remembers.
class Roster {
 public:
  using Members = boost::container::flat_map<PlayerId, std::unique_ptr<Member>>;

  /// The members, in the order in which they first joined.
  const Members& members() const { return members_; }
  std::map<PlayerId, FormerMember>& former_members() { return former_members_; }
  const std::map<PlayerId, FormerMember>& former_members() const { return former_members_; }
  bool anyone_connected() const { return !by_client_.empty(); }

  /// This number rises whenever something changes that a `roster` message shows, or that is stored.
  std::uint64_t version() const { return version_; }
  /// Call this after changing a member's fields, or the former members.
  void mark_changed() { ++version_; }

  Member* find(PlayerId id);
  Member* find(ClientId client);
  Member* find_by_token(const std::string& token);

  Member& add(Member member);
  void remove(Member& member);
  void connect(Member& member, ClientId client);
  void disconnect(Member& member);

 private:
  Members members_;
  std::map<PlayerId, FormerMember> former_members_;
  SmallMap<ClientId, Member*> by_client_;
  std::unordered_map<std::string_view, Member*> by_token_;
  std::uint64_t version_ = 0;
};

}  // namespace snake

#pragma once

#include <functional>
#include <optional>
#include <string>

#include "server/room/room_context.hpp"
#include "server/room/seating.hpp"

namespace snake {

/// Works out who a `join` comes from, and lets them in: a member who is back, a former member, or a newcomer.
class JoinHandler {
 public:
  JoinHandler(RoomContext& room, Seating& seating) : room_(&room), seating_(&seating) {}

  /// Throws Refusal, and has then changed nothing.
  Member& admit(ClientId client, const Reservation& reservation);

 private:
  /// What a `join` proves about its sender.
  struct Credentials {
    std::string key_hash;
    std::string token_hash;
    std::string address_tag;
    bool has_host_token = false;
  };

  /// Whom a `join` comes from. For a newcomer, both are null.
  struct Identified {
    Member* member = nullptr;
    const FormerMember* former = nullptr;
  };

  using Predicate = std::function<bool(const MemberIdentity&)>;

  Credentials read_credentials(const Reservation& reservation) const;
  /// Throws Refusal if the host has removed them.
  Identified identify(const Join& join, const Credentials& credentials) const;
  /// Finds someone who matches, and who is away or gone.
  std::optional<Identified> find_absent(const Predicate& matches) const;
  const FormerMember* find_former(const Predicate& matches) const;

  Member& bring_back(ClientId client, const Join& join, const FormerMember& former, bool maker);
  Member& add_newcomer(ClientId client, const Join& join, const Credentials& credentials);
  Member& add_to_roster(ClientId client, FormerMember former, std::string resume_token);
  void update_profile(Member& member, const Join& join);
  void check_screen_may_join() const;
  /// Whether the room's lock keeps out this newcomer.
  bool is_locked_out(const Join& join, const Credentials& credentials) const;
  void check_space_for_spectator(bool for_maker, int extra_places = 0) const;

  RoomContext* room_;
  Seating* seating_;
};

}  // namespace snake

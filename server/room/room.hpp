#pragma once

#include <map>
#include <memory>
#include <unordered_map>

#include "server/feed/feed.hpp"
#include "server/room/command.hpp"
#include "server/room/match.hpp"

namespace snake {

/// A match and the clients in it. It lives on one thread.
class Room {
 public:
  Room(std::shared_ptr<const Charter> charter, Outbox& outbox, Time now);
  Room(const Room&) = delete;
  Room& operator=(const Room&) = delete;

  const Charter& charter() const { return *charter_; }
  const Match& match() const { return match_; }
  int players() const { return static_cast<int>(members_.size()); }
  bool empty() const { return members_.empty(); }

  /// Answers the client, and returns whether it is now in the room.
  bool join(ClientId client, const Join& join);
  void hear(ClientId client, const ClientMessage& message, Time now);
  void refresh(ClientId client);
  void depart(ClientId client);

  /// When `wake` is next due.
  Time deadline() const { return next_tick_; }
  void wake(Time now);

 private:
  struct Member {
    ClientId client;
    Player* player;
    Viewer viewer;
  };

  void obey(Member& member, const Join& join, Time now);
  void obey(Member& member, const Turn& turn, Time now);
  void obey(Member& member, const Spawn& spawn, Time now);
  void obey(Member& member, const Ping& ping, Time now);
  void check_stamp(Moment due) const;
  void publish(const News& news);

  std::shared_ptr<const Charter> charter_;
  Outbox* outbox_;
  Match match_;
  Feed feed_;
  Time next_tick_;
  std::map<PlayerId, Member> members_;
  std::unordered_map<ClientId, Member*> connected_;
};

}  // namespace snake

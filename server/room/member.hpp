#pragma once

#include <memory>
#include <optional>
#include <string>

#include "common/util/prefetch.hpp"
#include "server/base/time.hpp"
#include "server/base/token_bucket.hpp"
#include "server/feed/feed.hpp"
#include "server/limits/quota.hpp"
#include "server/match/player.hpp"
#include "server/matchmaking/room_record.hpp"
#include "server/room/command.hpp"

namespace snake {

/// The ranks that a life earned on the leaderboards.
struct LifeRank {
  Tick tick = 0;  ///< When the life ended.
  int score = 0;
  Ranks ranks;
};

/// Someone who is in a room, as a player or a spectator. Their connections come and go. A player whose connection has
/// dropped or is silent is "away", and keeps their seat for a while.
struct Member {
  std::optional<ClientId> client;
  Player* player = nullptr;  ///< Null for a spectator.
  Viewer viewer;

  bool wait_for_turn = false;  ///< As their `join` asked. It is kept here for a spectator who takes a seat later.
  bool promised_heartbeat = false;
  bool silent = false;  ///< They have a connection, but their heartbeat has stopped.
  Time last_heard;
  Time commands_ignored_until;  ///< What arrives just after a silence was stuck on the way.
  Time last_active;             ///< When they last did something that only a person at the controls does.

  std::shared_ptr<Profile> profile;  ///< The match and the standings share this.
  MemberIdentity identity;
  std::string name_taken_away;  ///< The name that an admin replaced, until they choose another.
  std::string resume_token;
  ClientAddress address;
  Claim kept_seat;  ///< This is held while they have a seat but no connection.

  TokenBucket reactions;
  TokenBucket profile_changes;

  bool unseated = false;  ///< They lost their seat for being idle.
  Seq last_ack = 0;       ///< Their `ack` at that time, so that it does not fall.

  // A resume repeats these, which describe the last life.
  std::string life_end_message;
  std::optional<LifeRank> rank;

  PlayerId id() const { return viewer.id; }
  bool is_away() const { return !client || silent; }
  /// Loads what each update reads.
  void prefetch() const { prefetch_between(this, &last_heard); }
};

/// Someone who has left a hosted room, and whom it will recognise.
struct FormerMember {
  PlayerId id = 0;
  std::shared_ptr<Profile> profile;
  MemberIdentity identity;
};

}  // namespace snake

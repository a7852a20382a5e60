// The values that go into the store and come out of it.

#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "common/json/enum_names.hpp"
#include "server/base/date.hpp"

namespace snake {

enum class Period : std::uint8_t { all, day };
template <>
inline constexpr auto enum_names<Period> = std::to_array<std::string_view>({"all", "day"});

/// For a daily leaderboard, this gives the date's day since 1970, in UTC. For the all-time leaderboard it gives -1.
std::int64_t day_of(Period period, Date date);

/// The score of one life that counts for the leaderboards.
struct Score {
  std::string mode;
  std::string name;
  int score = 0;
  std::string replay;  ///< The id of its game's replay, or empty.
  Date at;             ///< The store sets this.
  std::string tag;    ///< This tells apart players with the same generated name. It is empty for a name that was given.
  std::string owner;  ///< The tag of the address that it counts against, or empty. It is not stored.
  std::string player;  ///< This tells apart the players at that address. It is not stored either.
};

/// A leaderboard has one entry for each key. The key is the folded name, followed by a line feed and the tag if there
/// is one. No name can hold a line feed.
std::string leaderboard_key(const std::string& name, std::string_view tag);
std::string tag_in_key(const std::string& key);
/// Returns the tag of the player whose key or token has this hash.
std::string score_tag(const std::string& secret_hash);

/// A hosted room, as it is stored.
struct StoredRoom {
  std::string code;
  std::string text;  ///< See server/matchmaking/room_json.hpp.
  std::optional<Date> empty_since;
};

struct LeaderboardId {
  std::string mode;
  Period period = Period::all;

  friend auto operator<=>(const LeaderboardId&, const LeaderboardId&) = default;
};

struct LeaderboardEntry {
  int rank = 0;
  std::string key;  ///< See `leaderboard_key`.
  std::string name;
  int score = 0;
  Date at;
  std::string replay;  ///< This is empty unless the replay is still stored.
};

/// Names the life that set an entry's score, as the subject of the decision to remove it.
std::string score_subject(const std::string& mode, const LeaderboardEntry& entry);

/// The best entry is first.
using Leaderboard = std::vector<LeaderboardEntry>;
/// The listed entries of every leaderboard.
using TopScores = std::map<LeaderboardId, Leaderboard>;

/// Gives each entry its rank. Equal scores share a rank.
void assign_ranks(Leaderboard& entries);

/// One recorded game. docs/reference/replays.md describes the file.
struct Replay {
  std::string id;
  std::string header_fields;               ///< The fields of the first line that describe the game, without braces.
  std::vector<std::string> earlier_lines;  ///< In a long game, blocks of the lines that come before `lines`.
  std::string lines;                       ///< The lines after the first, up to the end.
  Date at;                                 ///< The store sets this.
  std::string owner;                       ///< The tag of the address that it counts against, or empty.
  int version = 1;                         ///< The oldest format whose readers would show this game rightly.

  /// The bytes of all the lines after the first.
  std::size_t size() const;
  std::string file() const;
};

struct StoreHealth {
  bool failing = false;     ///< The last write failed.
  std::size_t waiting = 0;  ///< How many scores, replays, decisions and changes to rooms are not yet on disk.
  std::int64_t errors = 0;
  std::int64_t dropped = 0;  ///< How many were lost because the queue was full.
  std::int64_t bytes = 0;
};

}  // namespace snake

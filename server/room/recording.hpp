#pragma once

#include <string>
#include <vector>

#include "common/util/prefetch.hpp"
#include "server/feed/feed.hpp"
#include "server/limits/limits.hpp"
#include "server/limits/quota.hpp"
#include "server/match/match.hpp"
#include "server/store/records.hpp"

namespace snake {

/// The replay of a game in progress. It holds the delta feed of a viewer who sees the whole board. A recording that
/// grows too large, or whose quota runs out, is cut short.
class Recording {
 public:
  /// Its memory is claimed from `memory_kib`, and counts against `address`.
  Recording(std::string id, const Match& match, Quota& memory_kib, ClientAddress address, const Limits& limits);

  /// Call this after each tick of the game, once the feed has advanced. A tick in which nothing changed is left out.
  void add_tick(Feed& feed, const Board& board);
  void prefetch() const { prefetch_bytes(replay_.lines.data() + last_changes_at_, 128); }
  bool anything_moved() const { return moves_ > 0; }
  Replay finish(Tick tick, const GameEnd& end, std::optional<int> score) &&;

 private:
  /// Claims the memory for this many more bytes, and returns whether it could.
  bool reserve(std::size_t bytes);

  Replay replay_;
  Quota* memory_kib_;
  ClientAddress address_;
  std::size_t max_bytes_;
  std::size_t reserved_bytes_;
  std::vector<Claim> claims_;
  Viewer viewer_{.kind = FeedKind::delta};
  std::int64_t moves_ = 0;           // The moves of all the snakes together, as of the last line.
  std::size_t last_changes_at_ = 0;  // Where the part after the tick number begins in the last line.
  bool cut_ = false;
};

}  // namespace snake

#pragma once

#include <functional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "common/game/board.hpp"
#include "common/protocol/server_messages.hpp"
#include "server/feed/by_chunk.hpp"
#include "server/feed/text.hpp"
#include "server/feed/view.hpp"

namespace snake {

/// The walls will stand here from that tick on.
struct NextBounds {
  Rect rect;
  Tick tick = 0;
};

/// What one tick did, beyond what the board shows.
struct Changes {
  Tick tick = 0;
  std::vector<PlayerId> born;
  std::vector<Obituary> deaths;
  std::vector<Cell> food;  ///< Cells whose food came or went.
  std::optional<NextBounds> next_bounds;
};

using ProfileOf = std::function<const Profile&(PlayerId)>;

/// The board after one tick, as text filed by chunk. Each piece is encoded once, however many viewers it goes to.
class Frame {
 public:
  /// The board must outlive the frame, and stay as it is from `advance` until the last viewer is served.
  Frame(const Board& board, ProfileOf profile_of);

  /// Call after every tick.
  void advance(const Changes& changes);

  /// Adds the lists of a `state`: all that the view holds.
  void write_state(Text& out, const View& view);

 private:
  /// A chunk that a snake has a cell in, and the move that last took its head there.
  struct Visit {
    int chunk;
    std::int64_t move;
  };

  /// What the frame remembers of one life.
  struct Track {
    std::string label;  ///< The start of its object, up to the fields that change.
    std::vector<Visit> visits;
    std::int64_t moves = 0;
    Tick seen_at = 0;
  };

  /// One snake in this tick. Its text is made when the first viewer needs it.
  struct Entry {
    const Snake* snake;
    const Track* track;
    std::string state;
  };

  Track start_track(const Snake& snake) const;
  void follow(const Snake& snake, Track& track) const;
  void file_snakes(const Changes& changes);
  void file_deaths(std::span<const Obituary> deaths);

  std::string_view state_text(Entry& entry);
  std::string_view food_text(int chunk);
  void write_deaths(Text& out, const View& view) const;

  const Board* board_;
  ProfileOf profile_of_;
  std::unordered_map<PlayerId, Track> tracks_;
  std::vector<Entry> entries_;
  ByChunk<int> snakes_;  // Indexes into entries_.
  ByChunk<char> deaths_;
  std::vector<std::optional<std::string>> food_;  // By chunk; kept until the chunk's food changes.
  std::vector<int> picked_;
  Text scratch_;
};

}  // namespace snake

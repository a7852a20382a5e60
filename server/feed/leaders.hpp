#pragma once

#include <vector>

#include "server/feed/json_writer.hpp"
#include "server/feed/snake_trackers.hpp"

namespace snake {

/// The ranking of the snakes at one moment. Its message lists only the longest, so it is no larger in a large arena.
class Leaders {
 public:
  static constexpr std::size_t listed = 10;

  /// Ranks the snakes of this board, in place of those that it ranked before. The trackers must match the board.
  void rank(const Board& board, const SnakeTrackers& trackers);

  /// Writes the `leaders` message for a viewer with that snake, or with none.
  void write(JsonWriter& out, const Snake* own) const;

 private:
  struct Entry {
    int length;
    PlayerId id;
    int index = 0;  ///< The snake's index on the board.

    bool operator<(Entry other) const { return length != other.length ? length > other.length : id < other.id; }
  };

  std::vector<Entry> entries_;  // The longest snake is first.
  JsonWriter text_;
};

}  // namespace snake

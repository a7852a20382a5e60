#pragma once

#include <optional>
#include <span>
#include <vector>

#include "common/game/board.hpp"
#include "common/protocol/server_messages.hpp"
#include "server/feed/board_changes.hpp"
#include "server/feed/chunk_index.hpp"
#include "server/feed/food_texts.hpp"
#include "server/feed/json_writer.hpp"
#include "server/feed/snake_trackers.hpp"
#include "server/feed/view.hpp"

namespace snake {

/// The board after one tick, as JSON text that is indexed by chunk. Each piece of text is encoded once, however many
/// viewers it goes to.
class Frame {
 public:
  /// Describes the board after a tick, in place of whatever board the frame described before. The trackers must match
  /// the board, and all three must stay as they are until the last viewer is served.
  void fill(const Board& board, const BoardChanges& changes, SnakeTrackers& trackers, FoodTexts& food);

  /// Adds the lists of a `state` message, which hold everything in the view.
  void write_state(JsonWriter& out, const View& view);
  /// Adds the lists of a `delta` message. `before` is the viewer's view one tick ago, or nothing if they need it all.
  void write_delta(JsonWriter& out, const View& view, const std::optional<View>& before);

 private:
  /// A part of `snake_texts_`. It is written when the first viewer needs it.
  struct TextRange {
    std::uint32_t start = 0;
    std::uint32_t size = 0;
  };

  /// One snake in this tick.
  struct Entry {
    const Snake* snake;
    const SnakeTracker* tracker;
    TextRange with_cells;
    TextRange with_path;
  };

  /// A chunk's reference to one of the `entries_`.
  struct SnakeRef {
    int entry;
    /// Where the snake's head was one tick ago. A viewer who saw that cell knows the snake, and needs only its move.
    /// This is empty if the snake has no move, and must be sent whole.
    std::optional<Cell> came_from;
  };

  void index_snakes(SnakeTrackers& trackers);
  void index_food(std::span<const Cell> cells);
  void index_deaths(std::span<const DeathEvent> deaths);

  void write_picked(JsonWriter& out, bool as_path);

  const Board* board_ = nullptr;
  FoodTexts* food_ = nullptr;
  std::vector<Entry> entries_;
  JsonWriter snake_texts_;

  ChunkIndex<SnakeRef> snakes_;
  ChunkIndex<SnakeRef> entering_snakes_;  // The snakes that are new to the chunk, and those without a move.
  ChunkIndex<char> moves_;
  ChunkIndex<char> new_food_;
  ChunkIndex<char> eaten_;
  ChunkIndex<char> deaths_;

  std::vector<int> picked_;
  JsonWriter scratch_;
};

}  // namespace snake

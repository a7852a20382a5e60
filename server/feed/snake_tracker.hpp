#pragma once

#include <boost/container/small_vector.hpp>
#include <string>
#include <string_view>

#include "common/game/snake.hpp"
#include "common/protocol/server_messages.hpp"
#include "server/feed/json_writer.hpp"

namespace snake {

/// What the feed remembers of one life: the chunks that the snake lies in, and enough to say how it has moved.
class SnakeTracker {
 public:
  /// A chunk that the snake has a cell in.
  struct OccupiedChunk {
    int chunk;
    bool just_entered;  ///< The snake had no cell there one tick ago.
    std::int64_t move;  ///< The move that last took its head there.
  };

  SnakeTracker(const Snake& snake, const Profile& profile);

  /// Takes the snake's new state, and writes its item for `moves`.
  /// It writes nothing if a move cannot describe the change.
  void update(const Grid& grid, const Snake& snake, JsonWriter& move);

  const auto& chunks() const { return chunks_; }
  PlayerId id() const { return id_; }
  Cell head() const { return head_; }
  /// The start of the snake's JSON object, before the fields that change.
  std::string_view label() const { return label_; }

  // These write the whole snake: as a list of cells for a `state`, and as a path for a `delta`.
  void write_cells(JsonWriter& out, const Snake& snake) const;
  void write_path(JsonWriter& out, const Grid& grid, const Snake& snake) const;

 private:
  void write_move(JsonWriter& out, const Grid& grid, const Snake& snake) const;
  static void write_rest(JsonWriter& out, const Snake& snake);

  PlayerId id_;
  // These hold the snake's state at the last call of `update`.
  Cell head_;
  std::int64_t moves_;
  int cells_ = 0;
  int length_ = 0;
  Direction dir_ = Direction::up;
  bool still_ = false;
  boost::container::small_vector<OccupiedChunk, 3> chunks_;

  std::string label_;
};

}  // namespace snake

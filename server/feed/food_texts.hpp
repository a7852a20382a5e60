#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/game/board.hpp"
#include "server/feed/view.hpp"

namespace snake {

/// The food of each chunk, as the items of a JSON list. A chunk's text is written when a viewer first needs it, and is
/// kept until its food changes.
class FoodTexts {
 public:
  explicit FoodTexts(const Board& board) : board_(&board), texts_(chunk_count(board.grid())) {}

  void mark_changed(int chunk) { texts_[chunk].reset(); }
  std::string_view of(int chunk);

 private:
  const Board* board_;
  std::vector<std::optional<std::string>> texts_;
};

}  // namespace snake

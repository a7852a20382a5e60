#pragma once

#include <vector>

#include "common/game/geometry.hpp"

namespace snake {

class Board;

/// The parts of a board that closing walls and obstacles together have cut off from the head of every snake.
///
/// Lines along the edges of the walls and the obstacles divide the board into blocks, each wholly solid or wholly free.
/// The search goes from block to block, so its cost depends on the map's drawing and not on the board's size.
class SealedAreas {
 public:
  /// Nothing is sealed.
  SealedAreas() = default;
  /// The board's edges must not wrap.
  explicit SealedAreas(const Board& board);

  bool contains(Cell cell) const { return !areas_.empty() && is_in_sealed_block(cell); }
  const std::vector<Rect>& areas() const { return areas_; }

 private:
  /// The column and the row of the block that holds a cell in play.
  Cell block_of(Cell cell) const;
  Rect cells_of(Cell block) const;
  int index_of(Cell block) const { return (block.y * blocks_.width) + block.x; }
  bool is_in_sealed_block(Cell cell) const;
  void open_from(Cell start);

  Rect bounds_;
  std::vector<int> column_edges_;
  std::vector<int> row_edges_;
  Rect blocks_;
  std::vector<bool> sealed_;  // One for each block, row by row.
  std::vector<Rect> areas_;
};

}  // namespace snake

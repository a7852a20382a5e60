#include "server/feed/food_texts.hpp"

#include "server/feed/json_writer.hpp"

namespace snake {

std::string_view FoodTexts::of(int chunk) {
  std::optional<std::string>& text = texts_[chunk];
  if (text) return *text;
  const Rect rect = chunk_rect(board_->grid(), chunk);
  JsonWriter cells;
  for (int y = rect.y; y < rect.y + rect.height; ++y) {
    for (int x = rect.x; x < rect.x + rect.width; ++x) {
      if (board_->has_food({x, y})) cells.add_cell({x, y});
    }
  }
  return text.emplace(cells.view());
}

}  // namespace snake

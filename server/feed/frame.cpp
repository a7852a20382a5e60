#include "server/feed/frame.hpp"

#include <algorithm>
#include <fmt/format.h>

#include "common/protocol/game_enums.hpp"

namespace snake {
namespace {

/// Joins the ready text of the view's chunks.
void join(JsonWriter& out, const ChunkIndex<char>& texts, const View& view) {
  if (texts.empty()) return;
  view.each_run([&](int first, int end) {
    const auto text = texts.in(first, end);
    out.add(std::string_view(text.data(), text.size()));
  });
}

}  // namespace

void Frame::fill(const Board& board, const BoardChanges& changes, SnakeTrackers& trackers, FoodTexts& food) {
  board_ = &board;
  food_ = &food;
  entries_.clear();
  snake_texts_.clear();
  picked_.clear();
  const auto each_index = [&](auto action) {
    for (auto* index : {&snakes_, &entering_snakes_}) action(*index);
    for (auto* index : {&moves_, &new_food_, &eaten_, &deaths_}) action(*index);
  };

  each_index([](auto& index) { index.clear(); });
  index_snakes(trackers);
  index_food(changes.food);
  index_deaths(changes.deaths);
  each_index([&](auto& index) { index.sort(chunk_count(board.grid())); });
}

void Frame::index_snakes(SnakeTrackers& trackers) {
  for (const Snake& snake : board_->snakes()) {
    SnakeTracker& tracker = trackers[entries_.size()];

    SnakeRef ref{static_cast<int>(entries_.size()), tracker.head()};
    scratch_.clear();
    tracker.update(board_->grid(), snake, scratch_);
    if (scratch_.size() == 0) ref.came_from.reset();
    for (const SnakeTracker::OccupiedChunk& occupied : tracker.chunks()) {
      snakes_.add(occupied.chunk, ref);
      if (occupied.just_entered || !ref.came_from) entering_snakes_.add(occupied.chunk, ref);
      moves_.add(occupied.chunk, scratch_.view());
    }
    entries_.push_back({&snake, &tracker});
  }
}

void Frame::index_food(std::span<const Cell> cells) {
  for (const Cell cell : cells) {
    const int chunk = chunk_of(board_->grid(), cell);
    food_->mark_changed(chunk);
    scratch_.clear();
    scratch_.add_cell(cell);
    (board_->has_food(cell) ? new_food_ : eaten_).add(chunk, scratch_.view());
  }
}

void Frame::index_deaths(std::span<const DeathEvent> deaths) {
  for (const DeathEvent& death : deaths) {
    const std::string killer =
        death.by ? fmt::format(R"(,"by":{},"by_name":{})", *death.by, json_string(death.by_name)) : "";
    deaths_.add(chunk_of(board_->grid(), death.at),
                fmt::format(R"({{"id":{},"name":{},"cause":"{}"{},"at":[{},{}]}},)", death.id, json_string(death.name),
                            enum_name(death.cause), killer, death.at.x, death.at.y));
  }
}

void Frame::write_state(JsonWriter& out, const View& view) {
  view.each_run([&](int first, int end) {
    for (const SnakeRef& ref : snakes_.in(first, end)) picked_.push_back(ref.entry);
  });
  out.add_list("snakes", [&] { write_picked(out, false); });
  out.add_list("food", [&] { view.each_chunk([&](int chunk) { out.add(food_->of(chunk)); }); });
  out.add_list_if_any("deaths", [&] { join(out, deaths_, view); });
}

void Frame::write_delta(JsonWriter& out, const View& view, const std::optional<View>& before) {
  const auto pick_unknown = [&](std::span<const SnakeRef> refs) {
    for (const auto& [entry, came_from] : refs) {
      if (!before || !came_from || !before->contains(*came_from)) picked_.push_back(entry);
    }
  };
  const auto each_entering_chunk = [&](auto visit) {
    if (before == view) return;
    view.each_chunk([&](int chunk) {
      if (!before || !before->contains(chunk)) visit(chunk);
    });
  };

  view.each_run([&](int first, int end) { pick_unknown(entering_snakes_.in(first, end)); });
  each_entering_chunk([&](int chunk) { pick_unknown(snakes_.in(chunk, chunk + 1)); });
  if (!picked_.empty()) out.add_list("snakes", [&] { write_picked(out, true); });
  if (before) out.add_list_if_any("moves", [&] { join(out, moves_, view); });
  out.add_list_if_any("food", [&] {
    if (before) join(out, new_food_, view);
    each_entering_chunk([&](int chunk) { out.add(food_->of(chunk)); });
  });
  if (before) out.add_list_if_any("eaten", [&] { join(out, eaten_, view); });
  out.add_list_if_any("deaths", [&] { join(out, deaths_, view); });
}

/// Writes each picked snake once, even if several chunks listed it.
void Frame::write_picked(JsonWriter& out, bool as_path) {
  std::ranges::sort(picked_);
  picked_.erase(std::ranges::unique(picked_).begin(), picked_.end());
  for (const int index : picked_) {
    Entry& entry = entries_[index];
    TextRange& range = as_path ? entry.with_path : entry.with_cells;
    if (range.size == 0) {
      range.start = static_cast<std::uint32_t>(snake_texts_.size());
      if (as_path) {
        entry.tracker->write_path(snake_texts_, board_->grid(), *entry.snake);
      } else {
        entry.tracker->write_cells(snake_texts_, *entry.snake);
      }
      range.size = static_cast<std::uint32_t>(snake_texts_.size()) - range.start;
    }
    out.add(snake_texts_.view().substr(range.start, range.size));
  }
  picked_.clear();
}

}  // namespace snake

#include "server/feed/snake_tracker.hpp"

#include <algorithm>

#include "common/protocol/game_enums.hpp"
#include "server/feed/view.hpp"

namespace snake {
namespace {

char letter(Direction dir) { return enum_name(dir).front(); }

}  // namespace

SnakeTracker::SnakeTracker(const Snake& snake, const Profile& profile)
    : id_(snake.id),
      head_(snake.head()),
      moves_(snake.moves - snake.body.size()),
      label_('{' + label_fields(snake.id, profile)) {}

void SnakeTracker::update(const Grid& grid, const Snake& snake, JsonWriter& move) {
  write_move(move, grid, snake);

  for (OccupiedChunk& occupied : chunks_) occupied.just_entered = false;
  const auto gained = static_cast<int>(std::min<std::int64_t>(snake.moves - moves_, snake.body.size()));
  for (int i = gained - 1; i >= 0; --i) {
    const int chunk = chunk_of(grid, snake.body[i]);
    auto known = std::ranges::find(chunks_, chunk, &OccupiedChunk::chunk);
    if (known == chunks_.end()) known = chunks_.insert(known, {chunk, true, 0});
    known->move = snake.moves - i;
  }
  const auto left_behind = [&](const OccupiedChunk& occupied) {
    return occupied.move <= snake.moves - snake.body.size();
  };
  chunks_.erase(std::remove_if(chunks_.begin(), chunks_.end(), left_behind), chunks_.end());

  head_ = snake.head();
  moves_ = snake.moves;
  cells_ = snake.body.size();
  length_ = snake.length();
  dir_ = snake.dir;
  still_ = snake.still;
}

void SnakeTracker::write_move(JsonWriter& out, const Grid& grid, const Snake& snake) const {
  std::array<char, 2> steps{};
  const std::int64_t count = snake.moves - moves_;
  if (cells_ == 0 || snake.still != still_ || count > std::min<std::int64_t>(steps.size(), snake.body.size())) return;

  Cell from = head_;
  Direction dir = dir_;
  for (int i = 0; i < count; ++i) {
    const Cell to = snake.body[static_cast<int>(count) - 1 - i];
    dir = grid.direction(from, to).value();
    steps[i] = letter(dir);
    from = to;
  }
  if (dir != snake.dir) return;  // It turned to face a wall that holds it.

  out.add('[', snake.id, ",\"", std::string_view(steps.data(), count), '"');
  if (snake.body.size() != cells_ || snake.length() != length_) out.add(',', snake.body.size(), ',', snake.length());
  out.add("],");
}

void SnakeTracker::write_cells(JsonWriter& out, const Snake& snake) const {
  out.add(label_);
  out.add_list("body", [&] {
    for (const Cell cell : snake.body.cells()) out.add_cell(cell);
  });
  write_rest(out, snake);
}

void SnakeTracker::write_path(JsonWriter& out, const Grid& grid, const Snake& snake) const {
  out.add(label_);
  out.add(R"(,"head":[)", snake.head().x, ',', snake.head().y, R"(],"path":")");
  for (int i = 1; i < snake.body.size(); ++i) out.add(letter(grid.direction(snake.body[i - 1], snake.body[i]).value()));
  out.add('"');
  write_rest(out, snake);
}

void SnakeTracker::write_rest(JsonWriter& out, const Snake& snake) {
  out.add(R"(,"dir":")", enum_name(snake.dir), R"(","length":)", snake.length(),
          snake.still ? R"(,"still":true},)" : "},");
}

}  // namespace snake

#include "common/protocol/mirror.hpp"

#include <algorithm>
#include <limits>
#include <nlohmann/json.hpp>

#include "common/protocol/fields.hpp"

namespace snake {
namespace {

using nlohmann::json;

constexpr int max_int = std::numeric_limits<int>::max();

int read_int(const Fields& fields, std::string_view name, int least, int most) {
  return static_cast<int>(required(fields.whole(name, least, most), name));
}

const json& read_part(const Fields& fields, std::string_view name, json::value_t type) {
  const json* part = fields.find(name);
  if (part == nullptr || part->type() != type)
    throw BadInput(std::string(name) + " must be an " + json(type).type_name());
  return *part;
}

Rect read_rect(const Fields& message, std::string_view name) {
  const Fields rect(read_part(message, name, json::value_t::object));
  return {read_int(rect, "x", -Grid::max_side, Grid::max_side), read_int(rect, "y", -Grid::max_side, Grid::max_side),
          read_int(rect, "width", 0, Grid::max_side), read_int(rect, "height", 0, Grid::max_side)};
}

std::vector<Cell> read_cells(const Fields& fields, std::string_view name, const Grid& grid) {
  const json& pairs = read_part(fields, name, json::value_t::array);
  std::vector<Cell> cells;
  cells.reserve(pairs.size());
  for (const json& pair : pairs) {
    if (!pair.is_array() || pair.size() != 2) throw BadInput("a cell must be [x,y]");
    cells.push_back({static_cast<int>(whole_number(pair[0], "x", 0, grid.width - 1)),
                     static_cast<int>(whole_number(pair[1], "y", 0, grid.height - 1))});
  }
  return cells;
}

Snake read_snake(const Fields& fields, const Grid& grid) {
  Snake snake{.id = read_int(fields, "id", 0, max_int),
              .body = Body(read_cells(fields, "body", grid)),
              .dir = required(fields.word<Direction>("dir"), "dir")};
  if (snake.body.size() == 0) throw BadInput("a body must have a cell");
  snake.grow = read_int(fields, "length", snake.body.size(), max_int) - snake.body.size();
  return snake;
}

Rect overlap(Rect a, Rect b) {
  const int x = std::max(a.x, b.x);
  const int y = std::max(a.y, b.y);
  return {x, y, std::max(0, std::min(a.x + a.width, b.x + b.width) - x),
          std::max(0, std::min(a.y + a.height, b.y + b.height) - y)};
}

}  // namespace

void Mirror::apply_welcome(const json& message) {
  const Fields fields(message);
  const Fields rules(read_part(fields, "rules", json::value_t::object));
  *this = {};
  id_ = read_int(fields, "id", 0, max_int);
  tick_ = required(fields.whole("tick", 0, max_whole_number), "tick");
  grid_ = {read_int(rules, "width", Grid::min_side, Grid::max_side),
           read_int(rules, "height", Grid::min_side, Grid::max_side), required(rules.word<Walls>("walls"), "walls")};
  bounds_ = grid_.rect();
}

void Mirror::apply_state(const json& message) {
  if (grid_.width == 0) throw BadInput("a state must follow a welcome");
  const Fields fields(message);
  tick_ = required(fields.whole("tick", 0, max_whole_number), "tick");
  ack_ = required(fields.whole("ack", 0, max_whole_number), "ack");
  bounds_ = read_rect(fields, "bounds");
  view_ = read_rect(fields, "view");
  food_ = read_cells(fields, "food", grid_);
  snakes_.clear();
  for (const json& snake : read_part(fields, "snakes", json::value_t::array))
    snakes_.push_back(read_snake(Fields(snake), grid_));
}

const Snake* Mirror::own_snake() const {
  const auto own = std::ranges::find(snakes_, id_, &Snake::id);
  return own == snakes_.end() ? nullptr : &*own;
}

Board Mirror::board_in_view() const {
  Board board({std::min(view_.width, grid_.width), std::min(view_.height, grid_.height), grid_.walls});
  const Rect whole = board.grid().rect();
  if (grid_.walls == Walls::solid) {
    board.set_bounds(overlap(whole, {bounds_.x - view_.x, bounds_.y - view_.y, bounds_.width, bounds_.height}));
  }

  std::vector<Cell> cells;
  for (const Snake& snake : snakes_) {
    cells.clear();
    for (const Cell cell : snake.body.cells()) {
      if (const Cell seen = in_view(cell); whole.contains(seen)) cells.push_back(seen);
    }
    if (cells.empty()) continue;
    board.add_snake({.id = snake.id,
                     .body = Body(cells),
                     .dir = snake.dir,
                     .grow = snake.length() - static_cast<int>(cells.size())});
  }
  for (const Cell cell : food_) {
    if (const Cell seen = in_view(cell); whole.contains(seen)) board.add_food(seen);
  }
  return board;
}

Cell Mirror::in_view(Cell cell) const { return grid_.wrapped({cell.x - view_.x, cell.y - view_.y}); }

}  // namespace snake

#include "tests/support/game/drawing.hpp"

#include <iterator>
#include <map>
#include <sstream>
#include <stdexcept>
#include <string_view>
#include <vector>

namespace snake {
namespace {

constexpr std::string_view arrows = "^v<>";
using Symbols = std::map<Cell, std::string>;

std::vector<std::vector<std::string>> rows_of(const std::string& drawing) {
  std::vector<std::vector<std::string>> rows;
  std::istringstream lines(drawing);
  for (std::string line; std::getline(lines, line);) {
    std::istringstream symbols(line);
    const std::vector<std::string> row(std::istream_iterator<std::string>(symbols), {});
    if (!row.empty()) rows.push_back(row);
  }
  return rows;
}

std::optional<Cell> next_body_cell(const Grid& grid, const Symbols& symbols, Cell from, char letter) {
  for (const std::string& wanted : {std::string{letter, '\''}, std::string{letter}}) {
    std::vector<Cell> found;
    for (const auto& [cell, symbol] : symbols) {
      if (symbol == wanted && grid.direction(from, cell)) found.push_back(cell);
    }
    if (found.size() > 1) throw std::invalid_argument("a body in the drawing could run two ways");
    if (!found.empty()) return found.front();
  }
  return std::nullopt;
}

Snake trace(const Grid& grid, Symbols symbols, Cell head) {
  const std::string symbol = symbols.at(head);
  const int number = symbol[0] - 'A';
  std::vector<Cell> cells{head};
  while (const auto next = next_body_cell(grid, symbols, cells.back(), static_cast<char>('a' + number))) {
    cells.push_back(*next);
    symbols.erase(*next);
  }
  const Direction dir =
      symbol.size() > 1 ? all_directions.at(arrows.find(symbol[1])) : grid.direction(cells.at(1), head).value();
  return {.id = A + number, .body = Body(cells), .dir = dir};
}

char symbol_at(const Board& board, Cell cell) {
  const auto id = board.snake_at(cell);
  if (!id) return board.has_food(cell) ? '*' : '.';
  return static_cast<char>((board.find(*id)->head() == cell ? 'A' : 'a') + *id - A);
}

}  // namespace

Board draw(const std::string& drawing, Walls walls) {
  const auto rows = rows_of(drawing);
  Board board({static_cast<int>(rows.at(0).size()), static_cast<int>(rows.size()), walls});
  Symbols symbols;
  for (int y = 0; y < board.grid().height; ++y) {
    for (int x = 0; x < board.grid().width; ++x) symbols[{x, y}] = rows[y].at(x);
  }
  for (const auto& [cell, symbol] : symbols) {
    if (symbol == "*") board.add_food(cell);
    if (symbol[0] >= 'A' && symbol[0] <= 'Z') board.add_snake(trace(board.grid(), symbols, cell));
  }
  if (picture(board) != picture(drawing)) throw std::invalid_argument("part of the drawing belongs to no snake");
  return board;
}

std::string picture(const Board& board) {
  std::string text;
  for (int y = 0; y < board.grid().height; ++y) {
    for (int x = 0; x < board.grid().width; ++x) text += {symbol_at(board, {x, y}), ' '};
    text.back() = '\n';
  }
  return text;
}

std::string picture(const std::string& drawing) {
  std::string text;
  for (const auto& row : rows_of(drawing)) {
    for (const std::string& symbol : row) text += {symbol[0], ' '};
    text.back() = '\n';
  }
  return text;
}

std::ostream& operator<<(std::ostream& out, Direction dir) { return out << arrows[static_cast<std::size_t>(dir)]; }

std::ostream& operator<<(std::ostream& out, Cell cell) { return out << '[' << cell.x << ',' << cell.y << ']'; }

}  // namespace snake

#include "server/feed/leaders.hpp"

#include <algorithm>
#include <array>
#include <ranges>

namespace snake {

namespace {

void write_team_totals(JsonWriter& out, const Board& board) {
  std::array<int, max_teams + 1> lengths{};
  for (const Snake& snake : board.snakes()) lengths.at(snake.team) += snake.length();
  out.add_list_if_any("teams", [&] {
    for (Team team = 1; team <= max_teams; ++team) {
      if (lengths.at(team) > 0) out.add(R"({"team":)", team, R"(,"length":)", lengths.at(team), "},");
    }
  });
}

}  // namespace

void Leaders::rank(const Board& board, const SnakeTrackers& trackers) {
  entries_.clear();
  for (const Snake& snake : board.snakes())
    entries_.push_back({snake.length(), snake.id, static_cast<int>(entries_.size())});
  std::ranges::sort(entries_, std::less{});

  text_.clear();
  text_.add(R"({"type":"leaders")");
  text_.add_list("leaders", [&] {
    for (const Entry entry : entries_ | std::views::take(listed))
      text_.add(trackers[entry.index].label(), R"(,"length":)", entry.length, "},");
  });
  text_.add(R"(,"snakes":)", entries_.size());
  write_team_totals(text_, board);
}

void Leaders::write(JsonWriter& out, const Snake* own) const {
  out.add(text_.view());
  if (own != nullptr) {
    const auto entry = std::ranges::lower_bound(entries_, Entry{own->length(), own->id}, std::less{});
    out.add(R"(,"rank":)", entry - entries_.begin() + 1);
  }
  out.add("}");
}

}  // namespace snake

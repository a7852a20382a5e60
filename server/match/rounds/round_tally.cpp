#include "server/match/rounds/round_tally.hpp"

#include <algorithm>
#include <map>

namespace snake {

RoundTally::RoundTally(const Board& board) {
  for (const Snake& snake : board.snakes()) {
    scores_[snake.id] = {.id = snake.id, .team = snake.team};
    alive_.push_back(snake.id);
  }
}

void RoundTally::after_steps(const Board& board, std::span<const DeathEvent> deaths) {
  for (const DeathEvent& death : deaths) {
    if (death.by && !death.by_teammate) ++scores_.at(*death.by).kills;
  }
  if (alive_.size() == board.snakes().size()) return;
  // A player who leaves the room is out too, although there is no death.
  const auto out = std::ranges::partition(alive_, [&](PlayerId id) { return board.find(id) != nullptr; });
  place(out);
  alive_.erase(out.begin(), out.end());
}

std::vector<RoundScore> RoundTally::finish(const Board& board) {
  std::map<int, std::vector<PlayerId>> by_length;
  for (const PlayerId id : alive_) by_length[board.find(id)->length()].push_back(id);
  for (const auto& [length, ids] : by_length) place(ids);
  std::vector<RoundScore> scores;
  scores.reserve(scores_.size());
  for (const auto& [id, score] : scores_) scores.push_back(score);
  return scores;
}

void RoundTally::place(std::span<const PlayerId> ids) {
  for (const PlayerId id : ids) {
    RoundScore& score = scores_.at(id);
    score.points = out_ - (score.team == no_team ? 0 : out_of_team_.at(score.team));
  }
  out_ += static_cast<int>(ids.size());
  for (const PlayerId id : ids) ++out_of_team_.at(scores_.at(id).team);
}

}  // namespace snake

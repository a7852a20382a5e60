// Classic and relaxed: one snake, one food, and a board to fill.

#include "server/room/match.hpp"

namespace snake {
namespace {

class Solo final : public Referee {
 public:
  void on_turn(const Turn& turn) override {
    if (!goes_at_) goes_at_ = turn.due.tick;
  }

  void on_drop(Snake& snake) override { hold(snake); }

  void before_steps(Match& match) override {
    if (!goes_at_ || *goes_at_ > match.tick()) return;
    for (Snake& snake : match.board().snakes()) snake.still = false;
  }

  void after_steps(Match& match) override {
    const Board& board = match.board();
    if (!match.deaths().empty()) {
      match.end_game({Ending::died});
    } else if (!board.snakes().empty() && board.snakes().front().length() >= board.bounds().area()) {
      match.declare_won(board.snakes().front().id);
      match.end_game({Ending::won});
    } else if (Player* player = match.next_hopeful()) {
      match.clear_board();
      match.begin_game();
      hold(match.spawn(*player, {{match.settings().mode->start_length - 1, 0}, Direction::right}));
    }
  }

 private:
  void hold(Snake& snake) {
    snake.still = true;
    goes_at_.reset();
  }

  std::optional<Tick> goes_at_;  // Of the first turn since the snake was held.
};

}  // namespace

std::unique_ptr<Referee> solo_referee() { return std::make_unique<Solo>(); }

}  // namespace snake

#include "server/match/modes/closing_walls.hpp"

#include <gtest/gtest.h>

#include "tests/support/game/standalone_match.hpp"

namespace snake {
namespace {

/// Closes the walls around one person's snake that never moves. With a person on the board, the walls do not hurry.
class WallsOnlyReferee final : public Referee {
 public:
  void on_match_start(Playfield& field) override { walls_.start(field.tick()); }
  void before_steps(Playfield& field) override { walls_.advance(field); }
  void after_steps(Playfield& field) override {
    if (field.tick() == 1) field.spawn(*field.players().people().begin(), {{4, 0}, Direction::right}).still = true;
  }

 private:
  ClosingWalls walls_{WallPace()};
};

TEST(ClosingWalls, LeaveNoSpaceByTheTimeTheySay) {
  Mode mode = find_mode("royale");
  mode.make_referee = []() -> std::unique_ptr<Referee> { return std::make_unique<WallsOnlyReferee>(); };
  for (const int width : {5, 19, 40, 127}) {
    mode.grid = {width, 12};
    StandaloneMatch game(preset(mode), 1);
    game.add_player();
    while (game.match.tick() < ClosingWalls::ticks_to_close(mode.grid, {})) game.match.advance();
    EXPECT_LE(game.match.board().bounds().area(), 4) << width;
    EXPECT_EQ(game.match.board().snakes().size(), 1) << width;
  }
}

}  // namespace
}  // namespace snake

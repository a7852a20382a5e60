#include "common/game/map.hpp"

#include <gtest/gtest.h>

#include "common/game/food.hpp"
#include "common/game/spawn.hpp"
#include "common/game/step.hpp"
#include "tests/support/game/drawing.hpp"

namespace snake {
namespace {

Board board_with(const Map& map, Grid grid) {
  Board board(grid);
  board.set_obstacles(obstacles_of(map, grid));
  return board;
}

TEST(Map, AnObstacleKillsUnlessWallsBlock) {
  for (const Walls walls : {Walls::solid, Walls::wrap, Walls::block}) {
    auto board = draw("a A . .", walls);
    board.set_obstacles({{2, 0, 1, 1}});
    const auto deaths = step(board);
    if (walls == Walls::block) {
      EXPECT_EQ(picture(board), picture("a A . ."));
    } else {
      EXPECT_EQ(deaths.at(0).cause, Cause::wall);
    }
  }
}

TEST(Map, EveryBuiltInMapIsSymmetricAndConnectedOnAnyBoard) {
  ASSERT_EQ(built_in_maps().size(), 8);
  for (const Map& map : built_in_maps()) {
    for (const Grid grid : {Grid{5, 5}, Grid{8, 13}, Grid{15, 15}, Grid{16, 17}, Grid{20, 20}, Grid{41, 30}}) {
      SCOPED_TRACE(map.name + " " + std::to_string(grid.width));
      const Board board = board_with(map, grid);
      EXPECT_FALSE(find_sealed_pocket(board));
      EXPECT_TRUE(grid.width < 15 || !board.obstacles().empty());
      for (int i = 0; i < grid.rect().area(); ++i) {
        const Cell cell{i % grid.width, i / grid.width};
        ASSERT_EQ(board.is_wall(cell), board.is_wall({grid.width - 1 - cell.x, cell.y}));
        ASSERT_EQ(board.is_wall(cell), board.is_wall({cell.x, grid.height - 1 - cell.y}));
      }
    }
  }
}

TEST(Map, TwoRivalsStartOnMirroredPointsOfEveryBuiltInMap) {
  for (const Map& map : built_in_maps()) {
    const Board board = board_with(map, {40, 40});
    const auto fair = fair_spawn_points(board.grid(), 2, 5);
    const SpawnPoint left = clear_point_near(board, fair[0], 5).value();
    const SpawnPoint right = clear_point_near(board, fair[1], 5).value();
    EXPECT_EQ(left.head, (Cell{39 - right.head.x, 39 - right.head.y})) << map.name;
    EXPECT_EQ(left.dir, opposite(right.dir)) << map.name;
  }
}

TEST(Map, NoFoodAppearsWhereTheWallsHaveCutOffEverySnake) {
  auto board = draw(R"(a A . . * .
                       . . . . . .)");
  board.set_obstacles({{3, 0, 1, 1}});
  board.set_bounds({0, 0, 6, 1});
  board.seal_unreachable_areas();
  Random random(1);
  top_up_food(board, random, 10);
  EXPECT_EQ(board.food_count(), 1);
  EXPECT_TRUE(board.has_food({2, 0}));
  board.unseal();
  EXPECT_TRUE(board.has_space_for_food({4, 0}));
}

TEST(Map, NothingAppearsOnACutOffCellThatASnakeHasLeft) {
  auto board = draw(R"(a a . .
                       a . . .
                       a a A .)");
  board.set_obstacles({{1, 1, 3, 1}});
  board.set_bounds({1, 0, 3, 3});
  board.seal_unreachable_areas();
  step(board);
  ASSERT_TRUE(board.is_free({1, 0}));
  board.add_pickup({{1, 0}, Power::dash, 1});
  Random random(1);
  top_up_food(board, random, 10);
  EXPECT_EQ(board.food_count(), 0);
}

TEST(Map, TheSearchForSealedAreasIsTheSameOnABoardOfAnySize) {
  for (const int scale : {1, 50}) {
    Board board({10 * scale, 10 * scale});
    board.set_obstacles({{5 * scale, scale, scale, 8 * scale}});
    board.add_snake(make_snake(board.grid(), {{2 * scale, 2 * scale}}, 1, 1));
    EXPECT_TRUE(SealedAreas(board).areas().empty());
    board.set_bounds({scale, scale, 8 * scale, 8 * scale});
    EXPECT_EQ(SealedAreas(board).areas(), (std::vector<Rect>{{6 * scale, scale, 3 * scale, 8 * scale}}));
  }
}

TEST(Map, AFileIsReadAsEditorsSaveIt) {
  const std::vector<std::string> rows{"#.", ".#"};
  for (const char* text : {"#.\n.#", "\xEF\xBB\xBF#.\r\n.#\r\n", "\n #. \t\r.#\r\r"})
    EXPECT_EQ(split_map_rows(text), rows);
}

}  // namespace
}  // namespace snake

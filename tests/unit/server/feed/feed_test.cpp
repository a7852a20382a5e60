#include "server/feed/feed.hpp"

#include <gmock/gmock.h>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "common/game/spawn.hpp"
#include "common/json/fields.hpp"
#include "common/protocol/mirror.hpp"
#include "server/feed/minimap.hpp"
#include "tests/support/game/long_game.hpp"

namespace snake {
namespace {

auto knowledge(const Mirror& mirror) {
  std::map<PlayerId, std::tuple<std::vector<Cell>, Direction, int, bool>> snakes;
  for (const Snake& snake : mirror.snakes()) {
    std::vector<Cell> cells;
    std::ranges::copy(snake.body.cells(), std::back_inserter(cells));
    snakes[snake.id] = {cells, snake.dir, snake.length(), snake.still};
  }
  return std::tuple(mirror.tick(), mirror.bounds(), mirror.view(), snakes,
                    std::multiset(mirror.food().begin(), mirror.food().end()));
}

class LongGame : public testing::TestWithParam<int> {};

TEST_P(LongGame, AMirrorFedByDeltasEqualsTheFullFeed) {
  std::map<int, std::pair<Mirror, Mirror>> mirrors;
  int wholes = 0;
  int deaths = 0;
  int longest = 0;
  const auto welcome = [&](int viewer, std::string_view text) {
    mirrors[viewer].first.apply_welcome(parse_object(text, "welcome"));
    mirrors[viewer].second = mirrors[viewer].first;
  };
  const auto update = [&](int viewer, std::string_view delta, std::string_view state) {
    if (HasFailure()) return;
    auto& [by_delta, by_state] = mirrors[viewer];
    by_delta.apply_delta(parse_object(delta, "delta"));
    by_state.apply_state(parse_object(state, "state"));
    ASSERT_TRUE(knowledge(by_delta) == knowledge(by_state)) << delta << '\n' << state;
    wholes += delta.find("\"whole\"") != std::string_view::npos ? 1 : 0;
    deaths += delta.find("\"deaths\"") != std::string_view::npos ? 1 : 0;
    for (const Snake& snake : by_state.snakes()) longest = std::max(longest, snake.body.size());
  };
  play_long_game(GetParam(), 1000, {welcome, update});
  EXPECT_GT(wholes, 20);
  EXPECT_GT(deaths, 10);
  EXPECT_GT(longest, 100);
}

INSTANTIATE_TEST_SUITE_P(Seeds, LongGame, testing::Range(0, 8));

TEST(Feed, AViewerWhoComesFromAnotherBoardIsSentTheNewBoardsSecondMap) {
  FeedWorkspace workspace;
  Viewer viewer{.kind = FeedKind::delta};
  for (const int x : {3, 4}) {
    Board board({10, 10});
    Feed feed(board, {}, std::chrono::milliseconds(100), workspace);
    viewer.last_view.reset();
    std::string update;
    for (const Tick tick : {1, 2}) {
      board.set_obstacles({{x, static_cast<int>(tick), 1, 1}});
      feed.advance({.tick = tick});
      update = feed.update_for(viewer, {}).messages.front();
    }
    EXPECT_NE(update.find(R"("obstacles":[{"x":)" + std::to_string(x) + R"(,"y":2)"), std::string::npos) << update;
  }
}

TEST(Frame, AStateHoldsExactlyWhatLiesInTheView) {
  Board board({150, 100, Walls::wrap});
  Random random(3);
  const Profile profile{"Ada"};
  FeedWorkspace workspace;
  Feed feed(board, [&](PlayerId) -> const Profile& { return profile; }, std::chrono::milliseconds(100), workspace);
  for (PlayerId id = 1; id <= 40; ++id)
    board.add_snake(make_snake(board.grid(), find_spawn_point(board, random, 5).value(), id, 5)).grow = id;
  Mirror mirror;
  mirror.apply_welcome(parse_object(welcome_message({.rules = {.grid = board.grid()}}), "welcome"));

  for (Tick tick = 1; tick <= 150; ++tick) {
    for (Snake& snake : board.snakes()) snake.turn = random.one_in(12) ? all_directions[random.below(4)] : snake.dir;
    step(board);
    board.add_food(random.cell_in(board.bounds()));
    feed.advance({.tick = tick, .food = board.take_food_changes()});
    Viewer viewer{.focus = random.cell_in(board.bounds()), .watching = false};
    mirror.apply_state(parse_object(feed.update_for(viewer, {}).messages.front(), "state"));

    std::set<PlayerId> snakes;
    std::vector<Cell> food;
    const Rect view = mirror.view();
    for (int i = 0; i < view.area(); ++i) {
      const Cell cell = board.grid().wrapped({view.x + (i % view.width), view.y + (i / view.width)});
      if (const auto id = board.snake_at(cell)) snakes.insert(*id);
      if (board.has_food(cell)) food.push_back(cell);
    }
    std::vector<PlayerId> told;
    std::ranges::transform(mirror.snakes(), std::back_inserter(told), &Snake::id);
    ASSERT_THAT(told, testing::UnorderedElementsAreArray(snakes));
    ASSERT_TRUE(std::ranges::is_permutation(mirror.food(), food));
  }
}

TEST(Minimap, IsTheSameSizeOnAnyBoardAndShowsWhereTheSnakesAre) {
  Board board({1600, 160, Walls::solid});
  board.add_snake(make_snake(board.grid(), {{150, 5}}, 1, 1));
  board.add_snake(make_snake(board.grid(), {{1599, 159}}, 2, 90));
  const std::string message = minimap_message(board);
  const auto rows = parse_object(message, "minimap").at("rows");
  EXPECT_EQ(rows.front(), "0100000000000000");
  EXPECT_EQ(rows.back(), "0000000000000009");
  EXPECT_EQ(message.size(), minimap_message(Board({65, 65})).size());
}

}  // namespace
}  // namespace snake

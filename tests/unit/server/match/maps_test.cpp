#include <gmock/gmock.h>
#include <nlohmann/json.hpp>
#include <set>

#include "common/game/lanes.hpp"
#include "common/json/bad_input.hpp"
#include "tests/support/game/standalone_match.hpp"

namespace snake {
namespace {

using nlohmann::json;

Settings settings_of(const char* text) { return read_settings(json::parse(text), hosted_room_bounds); }

TEST(Maps, ABadMapIsRefusedWithItsRowAndTheReason) {
  const std::vector<std::pair<const char*, const char*>> cases{
      {R"({"map":[".....","....",".....",".....","....."]})", "row 2 has 4 cells, but row 1 has 5"},
      {R"({"map":[".....",".....","..x..",".....","....."]})", "row 3 has something other than # or . in column 3"},
      {R"({"map":[".....",".....",".....","...##","...#."]})", "row 5 has a sealed pocket in column 5"},
      {R"({"map":[".....","#####","#####","#####","#####"]})", "too little room"},
      {R"({"map":[]})", "must have from 5 to 128 rows"},
      {R"({"map":"maze"})", "map must be one of: corners, cross"},
      {R"({"map":"rotate"})", "arena, which has no rounds"},
  };
  for (const auto& each : cases)
    EXPECT_THAT([&] { settings_of(each.first); }, testing::ThrowsMessage<BadInput>(testing::HasSubstr(each.second)));
}

TEST(Maps, TheRulesGiveTheSameSettingsAgainAsAStoredRoomNeeds) {
  for (const char* text :
       {R"({"map":["......",".##...",".##...","......","......"],"powerups":true})", R"({"mode":"party"})",
        R"({"mode":"party","map":"none","powerups":false})", R"({"mode":"classic","map":" Ring "})"}) {
    const std::string rules = rules_text(settings_of(text).rules());
    EXPECT_EQ(rules_text(settings_of(rules.c_str()).rules()), rules);
  }
}

TEST(Maps, AChangeOfModeKeepsOnlyWhatTheHostChose) {
  const json to_arena{{"mode", "arena"}};
  const Settings plain = change_settings(settings_of(R"({"mode":"party"})"), to_arena, hosted_room_bounds);
  EXPECT_TRUE(plain.map.is_none());
  EXPECT_FALSE(plain.powerups);
  const Settings chosen = settings_of(R"({"mode":"royale","map":"ring","powerups":true})");
  EXPECT_EQ(change_settings(chosen, to_arena, hosted_room_bounds).map.map().name, "ring");
  EXPECT_TRUE(change_settings(chosen, to_arena, hosted_room_bounds).powerups);
}

TEST(Maps, ARematchGoesOnToTheNextMap) {
  StandaloneMatch game(settings_of(R"({"mode":"party","rounds":1,"bots":2,"width":20,"height":20})"), 1);
  game.add_player();
  const auto next_map = [&] {
    while (!game.match.advance().game_began && game.match.tick() < 2000) {
    }
    return game.match.rules().obstacles;
  };
  const std::vector<Rect> first = next_map();
  while (!game.match.has_played_last_round() && game.match.tick() < 2000) game.match.advance();
  game.match.request_rematch();
  EXPECT_NE(next_map(), first);
  EXPECT_LT(game.match.tick(), 2000);
}

TEST(Maps, NoSnakeSpawnsWithItsNoseAgainstAnObstacle) {
  Board board({7, 5});
  board.set_obstacles({{0, 1, 7, 4}, {5, 0, 2, 1}});
  Random random(1);
  EXPECT_FALSE(find_spawn_point(board, random, 5).has_value());
  EXPECT_TRUE(find_spawn_point(board, random, 4).has_value());
}

/// A staircase, with a straight passage in each of its last `passages` even rows.
json cramped_royale(int passages, int snakes) {
  std::vector<std::string> rows(20, std::string(12, '#'));
  for (int y = 0; y < 20; ++y) rows[y].replace(y % 4 < 2 ? 0 : 2, 6, "......");
  for (int i = 0; i < passages; ++i) rows[18 - (2 * i)] = "............";
  for (int y = 1; y < 20; y += 2) rows[y] = y % 4 == 1 ? "##..########" : "####..######";
  return {{"mode", "royale"}, {"map", rows}, {"bots", 0}, {"max_players", snakes}};
}

TEST(Maps, AMapIsRefusedUnlessTheWholeLineupHasASafeRun) {
  EXPECT_THAT([] { read_settings(cramped_royale(2, 3), hosted_room_bounds); },
              testing::ThrowsMessage<BadInput>(testing::HasSubstr("only 2 of 3 snakes could start with 8 free cells")));
}

TEST(Maps, OnACrampedMapEverySnakeHasASafeRunHoweverLateItJoins) {
  for (int seed = 0; seed < 10; ++seed) {
    StandaloneMatch game(read_settings(cramped_royale(4, 4), hosted_room_bounds), seed);
    game.add_player();
    for (int snakes = 2; snakes <= 4; ++snakes) {
      game.add_player();
      game.match.advance();
      ASSERT_EQ(game.match.board().snakes().size(), snakes) << seed;
      ASSERT_TRUE(has_safe_run_for_all(game.match.board())) << seed;
      const Board& board = game.match.board();
      const auto has_food = [&](int at) { return board.has_food({at % board.grid().width, at / board.grid().width}); };
      ASSERT_EQ(board.food_count(), std::ranges::count_if(std::views::iota(0, board.grid().rect().area()), has_food))
          << seed;
    }
  }
}

TEST(Maps, AFeastThatIsEatenInTheStepOfACutScores) {
  StandaloneMatch game(settings_of(R"({"bots":0,"powerups":true})"), 1);
  const PlayerId victim = game.add_player().id;
  const PlayerId cutter = game.add_player().id;
  Board& board = game.match.board();
  board.add_snake(make_snake(board.grid(), {{20, 0}, Direction::right}, victim, 10));
  board.add_snake(make_snake(board.grid(), {{18, 1}, Direction::up}, cutter, 2)).effects[Power::scissors] = 5;
  board.add_pickup({{21, 0}, Power::feast, 10});
  game.match.advance();
  EXPECT_EQ(board.find(victim)->length(), 3);
  EXPECT_EQ(game.match.life_so_far(victim).value().score, 15);
}

TEST(Maps, WhatScissorsCutOffIsLimitedAndRotsAsRemainsDo) {
  Settings settings = settings_of(R"({"bots":0,"powerups":true})");
  settings.grid = {400, 5, Walls::block};
  StandaloneMatch game(settings, 1);
  Board& board = game.match.board();
  board.add_snake(make_snake(board.grid(), {{399, 0}, Direction::right}, game.add_player().id, 390));
  Snake cutter = make_snake(board.grid(), {{395, 1}, Direction::up}, game.add_player().id, 2);
  cutter.effects[Power::scissors] = 5;
  board.add_snake(cutter);
  game.match.advance();
  EXPECT_GT(board.food_count(), 100);
  EXPECT_LT(board.food_count(), 300);
  while (game.match.tick() < 302) game.match.advance();
  EXPECT_LT(board.food_count(), 100);
}

TEST(Maps, PartyChangesItsMapEachRoundAndItsBotsTakePickups) {
  StandaloneMatch game(preset(find_mode("party")), 1);
  Player& player = game.add_player();
  std::vector<std::vector<Rect>> maps;
  std::set<Power> taken;
  while (maps.size() < 3) {
    game.match.stop_sitting_out(player);
    if (game.match.advance().game_began) maps.push_back(game.match.rules().obstacles);
    for (const Snake& snake : game.match.board().snakes()) {
      for (const Power power : all_powers) {
        if (snake.effects.has(power)) taken.insert(power);
      }
    }
    ASSERT_LT(game.match.tick(), 2000);
  }
  EXPECT_NE(maps[0], maps[1]);
  EXPECT_NE(maps[1], maps[2]);
  EXPECT_GE(taken.size(), 2);
}

}  // namespace
}  // namespace snake

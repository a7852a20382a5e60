#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "server/match/mode.hpp"
#include "tests/simulator/history_checker.hpp"
#include "tests/simulator/random_input.hpp"
#include "tests/simulator/simulation.hpp"
#include "tests/simulator/violation.hpp"
#include "tests/support/game/standalone_match.hpp"

namespace snake::simulator {
namespace {

using testing::HasSubstr;

TEST(Simulator, FindsNoFaultInAnyKindOfRoom) {
  Statistics statistics;
  for (int seed = 1; seed <= kinds_of_room; ++seed) simulate(seed, 1500, statistics);

  EXPECT_GT(statistics.comparisons, 0);
  for (const char* kind :
       {"arena, solid", "arena, wrap", "arena, block", "classic, solid", "classic, wrap", "classic, block",
        "relaxed, solid", "relaxed, wrap", "relaxed, block", "party, solid", "royale, solid"}) {
    EXPECT_GT(statistics.events[std::string("ticks: ") + kind], 0) << kind;
  }
  for (const char* event : {"joins",           "joins refused", "leaves",
                            "drops",           "resumes",       "lags",
                            "stalls",          "bad messages",  "died",
                            "error: not_host", "closed: 4001",  "returns by key",
                            "silences",        "idlers",        "sitting_out",
                            "unseated",        "restarts",      "hosted rounds won",
                            "team rounds won", "matches won",   "welcomes after configure",
                            "reaction"}) {
    EXPECT_GT(statistics.events[event], 0) << event;
  }
}

TEST(Simulator, RepeatsItselfGivenTheSeed) {
  Statistics first;
  Statistics second;
  simulate(20, 500, first);
  simulate(20, 500, second);
  EXPECT_TRUE(first == second);
}

std::string state(int tick, int ack, const std::string& bodies, const std::string& food = "[4,4]") {
  const std::string board = R"({"x":0,"y":0,"width":5,"height":5})";
  const std::string snake = R"({"id":1,"dir":"right","length":3,"body":[)" + bodies + "]}";
  return R"({"type":"state","tick":)" + std::to_string(tick) + R"(,"ack":)" + std::to_string(ack) + R"(,"bounds":)" +
         board + R"(,"view":)" + board + R"(,"snakes":[)" + (bodies.empty() ? "" : snake) + R"(],"food":[)" + food +
         "]}";
}

/// Returns the rule that these messages break when they follow a correct tick 11, or empty if they break none.
std::string violation_in(const std::vector<std::string>& messages) {
  RoomConfig config{.code = "ROOM", .settings = preset(find_mode("relaxed"))};
  config.settings.grid = {5, 5};
  Statistics statistics;
  RoomChecker room(config, statistics);
  Time now;
  ClientChecker checker(welcome_message({.id = 1, .room = "ROOM", .tick = 10, .rules = config.settings.rules()}), room,
                        statistics, 1, now);
  checker.read_update(state(11, static_cast<int>(checker.next_seq()), "[1,0],[0,0]"), false, now);
  try {
    for (const std::string& message : messages) {
      if (message.starts_with(R"({"type":"state")")) {
        checker.read_update(message, false, now += config.settings.tick);
      } else {
        checker.read(message);
      }
    }
  } catch (const Violation& violation) {
    return violation.what;
  }
  return "";
}

TEST(Simulator, FindsEachPlantedFault) {
  const std::string moved = "[2,0],[1,0]";
  const std::string died = died_message({.id = 1, .tick = 12}, "");
  EXPECT_EQ(violation_in({state(12, 1, moved)}), "");
  EXPECT_EQ(violation_in({died, state(12, 1, "")}), "");

  EXPECT_THAT(violation_in({state(11, 1, moved)}), HasSubstr("one more than the last"));
  EXPECT_THAT(violation_in({state(13, 1, moved)}), HasSubstr("one more than the last"));
  EXPECT_THAT(violation_in({state(12, 0, moved)}), HasSubstr("ack never falls"));
  EXPECT_THAT(violation_in({state(12, 2, moved)}), HasSubstr("something sent"));
  EXPECT_THAT(violation_in({state(12, 1, "[1,0],[0,0],[1,0]")}), HasSubstr("overlap"));
  EXPECT_THAT(violation_in({state(12, 1, "[2,0],[0,0]")}), HasSubstr("gap"));
  EXPECT_THAT(violation_in({state(12, 1, moved, "[1,0]")}), HasSubstr("free cell"));
  EXPECT_THAT(violation_in({state(12, 1, moved, "[3,3],[4,4]")}), HasSubstr("bounded"));
  EXPECT_THAT(violation_in({state(12, 1, moved, "")}), HasSubstr("there is food"));
  EXPECT_THAT(violation_in({state(12, 1, "")}), HasSubstr("without a message"));
  EXPECT_THAT(violation_in({died, state(12, 1, moved)}), HasSubstr("off the board"));
  EXPECT_THAT(violation_in({state(12, 1, moved), died}), HasSubstr("just before"));
}

TEST(Simulator, FindsNoFaultInAPartyWhoseWallsCloseToTheEnd) {
  RoomConfig config{.code = "ROOM", .settings = preset(find_mode("party"))};
  config.settings.grid = {20, 20};
  Statistics statistics;
  RoomChecker room(config, statistics);
  StandaloneMatch game(config.settings, 1);
  Player& player = game.add_player();
  FeedWorkspace workspace;
  Feed feed = game.match.make_feed(workspace);
  Viewer viewer{.id = player.id};
  Mirror mirror;
  mirror.apply_welcome(nlohmann::json::parse(welcome_message({.id = player.id, .rules = game.match.rules()})));
  while (statistics.events["closing walls on a map"] < 300) {
    game.match.stop_sitting_out(player);
    feed.advance(game.match.advance());
    mirror.apply_state(nlohmann::json::parse(feed.update_for(viewer, game.match.own_snake(player)).messages.front()));
    room.inspect(mirror);
    ASSERT_LT(game.match.tick(), 5000);
  }
}

TEST(Simulator, FindsARoomThatForgetsAWinOrAMember) {
  const auto violation_of = [](const std::function<void()>& action) -> std::string {
    try {
      action();
    } catch (const Violation& violation) {
      return violation.what;
    }
    return "";
  };
  HistoryChecker history;
  const std::vector<Standing> table{{.id = 1, .wins = 1}};
  EXPECT_TRUE(history.read_round(round_message({.phase = Phase::result, .number = 1, .winner = Winner{1}}, table, "")));
  EXPECT_THAT(violation_of([&] { history.read_round(round_message({.number = 1}, {}, "")); }), HasSubstr("add up"));
  EXPECT_THAT(violation_of([&] { history.read_round(round_message({.number = 0}, table, "")); }),
              HasSubstr("numbered"));
  EXPECT_FALSE(history.read_welcome(1, {"key"}, {}));
  EXPECT_THAT(violation_of([&] { history.read_welcome(1, {"other"}, {}); }), HasSubstr("own key"));
  EXPECT_THAT(violation_of([&] { history.read_welcome(2, {"key"}, {}); }), HasSubstr("takes back"));
}

}  // namespace
}  // namespace snake::simulator

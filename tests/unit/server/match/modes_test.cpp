#include <gmock/gmock.h>

#include "common/game/spawn.hpp"
#include "server/match/referee.hpp"
#include "tests/support/game/in_memory_server.hpp"

namespace snake {
namespace {

using testing::IsEmpty;
using testing::SizeIs;

int cells_between(const json& from, const json& to, int side) {
  const Cell gap = Grid{side, side, Walls::wrap}.gap({from[0], from[1]}, {to[0], to[1]});
  return gap.x + gap.y;
}

TEST(Modes, SayThatTheyHaveRoundsExactlyIfTheirRefereesRunThem) {
  for (const Mode& mode : all_modes())
    EXPECT_EQ(mode.round_based, mode.make_referee()->round() != nullptr) << mode.name;
}

TEST(Boost, GivesASecondStepAndCostsLengthDownToTheStart) {
  InMemoryServer server({{"bots", 0}, {"width", 30}, {"height", 30}, {"walls", "wrap"}});
  InMemoryClient& client = server.join();
  server.tick();
  server.tick_until([&] { return client.play(), client.own()["length"] == 7; });
  EXPECT_EQ(client.last("state")["fuel"], 6);

  client.send({{"type", "boost"}, {"on", true}, {"seq", 1}});
  std::vector<int> speeds;
  for (int i = 0; i < 8; ++i) {
    const json head = client.own()["body"][0];
    server.tick();
    speeds.push_back(cells_between(head, client.own()["body"][0], 30));
  }
  EXPECT_THAT(speeds, testing::ElementsAre(2, 2, 2, 2, 2, 2, 1, 1));
  EXPECT_EQ(client.own()["length"], 5);
  EXPECT_EQ(client.last("state")["ack"], 1);
  EXPECT_FALSE(client.last("state").contains("fuel"));
}

TEST(Boost, TakesATurnAtTheSecondStepAndTheScoreIsTheGreatestLength) {
  InMemoryServer server({{"bots", 0}, {"width", 30}, {"height", 30}, {"walls", "wrap"}});
  InMemoryClient& client = server.join();
  server.tick();
  server.tick_until([&] { return client.play(), client.own()["length"] == 9; });
  server.tick(4);
  const json before = client.own();
  const int tick = client.last("state")["tick"];
  const bool upright = before["dir"] == "up" || before["dir"] == "down";
  client.send({{"type", "boost"}, {"on", true}, {"tick", tick + 2}});
  client.send({{"type", "turn"}, {"dir", upright ? "left" : "up"}, {"tick", tick + 2}, {"step", 2}});
  server.tick(2);
  const json body = client.own()["body"];
  EXPECT_EQ(body[3], before["body"][0]);
  EXPECT_EQ(body[1][upright ? 0 : 1], body[3][upright ? 0 : 1]);
  EXPECT_NE(body[0][upright ? 0 : 1], body[1][upright ? 0 : 1]);

  server.tick(3);
  ASSERT_LT(client.own()["length"], before["length"]);
  for (const char* dir : {"up", "right", "down", "left", "up"}) client.turn(dir);
  server.tick(3);
  EXPECT_EQ(client.last("died")["score"], before["length"]);
}

TEST(Classic, WaitsForTheFirstTurnEndsAtAWallAndRestarts) {
  InMemoryServer server;
  InMemoryClient& client = server.join({{"mode", "classic"}});
  const json start = json::parse("[[4,0],[3,0],[2,0],[1,0],[0,0]]");
  EXPECT_EQ(client.last("welcome")["rules"]["tick_ms"], 125);
  server.tick(5);
  EXPECT_EQ(client.own()["body"], start);
  EXPECT_EQ(client.own()["still"], true);

  client.turn("left");
  server.tick();
  EXPECT_EQ(client.own()["body"][0], json({5, 0}));
  server.tick(15);
  EXPECT_EQ(client.last("died")["cause"], "wall");
  EXPECT_THAT(client.last("state")["food"], SizeIs(1));

  client.send({{"type", "spawn"}});
  server.tick(3);
  EXPECT_EQ(client.own()["body"], start);
}

TEST(Classic, AStampedFirstTurnStartsTheGameInItsTick) {
  InMemoryServer server;
  InMemoryClient& client = server.join({{"mode", "classic"}});
  server.tick();
  client.send({{"type", "turn"}, {"dir", "down"}, {"tick", 4}});
  server.tick(3);
  EXPECT_EQ(client.own()["body"][0], json({4, 1}));
}

TEST(Relaxed, WallsOnlyStopYou) {
  InMemoryServer server;
  InMemoryClient& client = server.join({{"mode", "relaxed"}});
  server.tick();
  client.turn("up");
  server.tick(5);
  EXPECT_EQ(client.own()["body"], json::parse("[[0,0]]"));
  client.turn("down");
  server.tick(20);
  EXPECT_EQ(client.own()["body"][0], json({0, 14}));
}

/// Gives the direction along a closed path through every cell of a 6×6 board.
const char* round_the_board(int x, int y) {
  if (x == 0) return y == 0 ? "right" : "up";
  if (y % 2 == 0) return x == 5 ? "down" : "right";
  return x == 1 && y < 5 ? "down" : "left";
}

TEST(Solo, FillingTheBoardWins) {
  for (const char* mode : {"classic", "relaxed"}) {
    InMemoryServer server({{"mode", mode}, {"width", 6}, {"height", 6}});
    InMemoryClient& client = server.join();
    server.tick();
    while (client.alive()) {
      ASSERT_THAT(client.last("state")["food"], SizeIs(1));
      client.turn(round_the_board(client.own()["body"][0][0], client.own()["body"][0][1]));
      server.tick();
    }
    EXPECT_EQ(client.last("won")["score"], 36);
    EXPECT_THAT(client.all("died"), IsEmpty());
    client.send({{"type", "spawn"}});
    server.tick();
    EXPECT_TRUE(client.alive());
  }
}

TEST(Royale, FairSpotsAreSafeAndAlike) {
  for (int count = 2; count <= 16; ++count) {
    Board board({40, 40, Walls::solid});
    const auto spots = fair_spawn_points(board.grid(), count, 5);
    for (const SpawnPoint spot : spots) {
      ASSERT_TRUE(fits(board, spot, 5));
      for (const Snake& other : board.snakes()) {
        const Cell gap = board.grid().gap(other.head(), spot.head);
        EXPECT_GT(std::max(gap.x, gap.y), spawn_clearance) << count;
      }
      board.add_snake(make_snake(board.grid(), spot, static_cast<int>(board.snakes().size()), 5));
    }
    for (int i = 0; i < 20; ++i) EXPECT_THAT(step(board), IsEmpty()) << count;
  }
}

TEST(Royale, QuickPlayRunsRoundAfterRoundAgainstHouseBots) {
  InMemoryServer server;
  InMemoryClient& client = server.join({{"mode", "royale"}});
  server.tick();
  EXPECT_EQ(client.phase(), "countdown");
  EXPECT_THAT(client.last("state")["snakes"], SizeIs(4));
  const json start = client.own()["body"];
  server.tick(30);
  EXPECT_EQ(client.last("state")["tick"], client.last("round")["until"]);
  EXPECT_EQ(client.own()["body"], start);
  server.tick();
  EXPECT_EQ(client.phase(), "playing");
  EXPECT_NE(client.own()["body"], start);

  InMemoryClient& late = server.join({{"mode", "royale"}});
  EXPECT_EQ(late.phase(), "playing");
  server.tick_until([&] { return !client.alive(); });
  client.send({{"type", "spawn"}});
  server.tick();
  EXPECT_FALSE(client.alive() || late.alive());

  server.tick_until([&] { return client.phase() == "result"; }, 300);
  server.tick_until([&] { return client.phase() == "countdown"; }, 40);
  EXPECT_EQ(client.last("round")["number"], 2);
  EXPECT_TRUE(client.alive() && late.alive());
  EXPECT_THAT(client.last("state")["snakes"], SizeIs(4));
  EXPECT_EQ(client.last("state")["bounds"]["width"], 40);
}

TEST(Royale, ComingAndGoingInTheCountdownMovesNobodyElse) {
  InMemoryServer server(json{{"mode", "royale"}, {"bots", 2}});
  InMemoryClient& first = server.join();
  server.tick(25);
  const json start = first.own();
  const auto snakes_after_a_tick = [&] {
    server.tick();
    EXPECT_EQ(first.own(), start);
    return first.last("state")["snakes"].size();
  };
  InMemoryClient& second = server.join();
  EXPECT_EQ(snakes_after_a_tick(), 2);
  InMemoryClient& third = server.join();
  EXPECT_EQ(snakes_after_a_tick(), 3);
  EXPECT_TRUE(second.alive() && third.alive());
  second.leave();
  third.leave();
  EXPECT_EQ(snakes_after_a_tick(), 2);
}

struct Duel {
  InMemoryServer server;
  json room = server.create_room({{"mode", "royale"}, {"bots", 0}, {"width", 20}, {"height", 20}});
  InMemoryClient& host = server.join(room);
  InMemoryClient& client = server.join_room(room);

  void start() {
    host.send({{"type", "start"}});
    server.tick_until([&] { return host.phase() == "playing"; });
  }
};

TEST(Royale, TheLastAliveWinsAndTheRoomKeepsStandings) {
  Duel duel;
  duel.server.tick(100);
  EXPECT_EQ(duel.host.phase(), "lobby");
  for (int round = 1; round <= 2; ++round) {
    duel.start();
    duel.client.turn("up");
    duel.server.tick_until([&] { return duel.host.play(), duel.host.phase() == "result"; });
    EXPECT_EQ(duel.host.last("round")["winner"]["id"], duel.host.id());
    EXPECT_EQ(duel.host.last("round")["standings"][0]["wins"], round);
    EXPECT_EQ(duel.host.last("round")["standings"][1]["wins"], 0);
    duel.server.tick(40);
    EXPECT_EQ(duel.host.phase(), "lobby");
    EXPECT_THAT(duel.host.last("state")["snakes"], IsEmpty());
  }
  EXPECT_EQ(duel.server.matchmaker.describe_room(duel.room["room"], {}, duel.server.now).status.standings.at(0).wins,
            2);
}

TEST(Royale, DyingTogetherIsADraw) {
  Duel duel;
  duel.start();
  duel.server.tick_until([&] { return duel.host.phase() == "result"; });
  EXPECT_EQ(duel.host.last("died")["tick"], duel.client.last("died")["tick"]);
  EXPECT_TRUE(duel.host.last("round").at("winner").is_null());
}

TEST(Royale, TheAutopilotCannotWin) {
  Duel duel;
  duel.start();
  duel.client.drop();
  duel.server.tick_until([&] { return duel.host.phase() == "result"; });
  EXPECT_FALSE(duel.host.snake(duel.client.id()).is_null());
  EXPECT_TRUE(duel.host.last("round").at("winner").is_null());
}

struct TimedDuel : Duel {
  explicit TimedDuel(int round_ticks) {
    host.send({{"type", "configure"}, {"round_ticks", round_ticks}, {"walls", "wrap"}});
    start();
  }
};

TEST(RoundTicks, KeepTheWallsFixedAndLetTheLongestWin) {
  TimedDuel duel(200);
  const Tick first = duel.host.last("state")["tick"];
  EXPECT_EQ(duel.host.last("round")["until"], first + 199);
  duel.server.tick_until([&] { return duel.host.play(), duel.client.play(), duel.host.phase() == "result"; });

  const json state = duel.host.last("state");
  EXPECT_EQ(state["tick"], first + 199);
  EXPECT_EQ(state["bounds"]["width"], 20);
  ASSERT_THAT(state["snakes"], SizeIs(2));
  ASSERT_NE(duel.host.own()["length"], duel.client.own()["length"]);
  const bool host_is_longer = duel.host.own()["length"] > duel.client.own()["length"];
  const json round = duel.host.last("round");
  EXPECT_EQ(round["winner"]["id"], (host_is_longer ? duel.host : duel.client).id());
  EXPECT_EQ(round["standings"][0]["points"], 1);
  EXPECT_EQ(round["standings"][1]["points"], 0);
}

TEST(RoundTicks, EndInADrawBetweenEqualLengths) {
  TimedDuel duel(2);
  duel.server.tick();
  ASSERT_EQ(duel.host.own()["length"], duel.client.own()["length"]);
  EXPECT_TRUE(duel.host.last("round").at("winner").is_null());
  EXPECT_EQ(duel.host.last("round")["standings"][0]["points"], 0);
}

TEST(RoundTicks, AreCutShortOnceOnlyHouseBotsAreLeft) {
  InMemoryServer server;
  InMemoryClient& host = server.join(server.create_room({{"mode", "royale"}, {"round_ticks", 5000}}));
  host.send({{"type", "start"}});
  server.tick_until([&] { return !host.last("died").is_null(); });
  EXPECT_EQ(host.last("round")["until"], host.last("died")["tick"].get<Tick>() + 50);
  server.tick_until([&] { return host.phase() == "result"; }, 50);
}

TEST(RoundTicks, OutlastARestartAndNeedAModeWithRounds) {
  InMemoryServer killed;
  const json room = killed.create_room({{"mode", "party"}, {"round_ticks", 300}, {"walls", "wrap"}});
  InMemoryServer server;
  server.restore_room(killed, room);
  InMemoryClient& host = server.join(room);
  EXPECT_EQ(host.last("welcome")["rules"]["round_ticks"], 300);

  host.send({{"type", "configure"}, {"round_ticks", 0}});
  EXPECT_THAT(host.last("error")["message"], testing::StartsWith("walls must be solid"));
  host.send({{"type", "configure"}, {"mode", "arena"}, {"round_ticks", 10}});
  EXPECT_THAT(host.last("error")["message"], testing::StartsWith("round_ticks cannot be set in arena"));
  host.send({{"type", "configure"}, {"mode", "arena"}});
  EXPECT_FALSE(host.last("welcome")["rules"].contains("round_ticks"));
}

TEST(Royale, TheWallsCloseWhereAndWhenTheyWarned) {
  InMemoryServer server;
  json fields = server.create_room({{"mode", "royale"}, {"bots", 8}});
  fields["spectate"] = true;
  InMemoryClient& watcher = server.join(fields);
  watcher.send({{"type", "start"}});
  server.tick_until([&] { return watcher.phase() == "result"; });

  const auto states = watcher.all("state");
  int closings = 0;
  for (std::size_t i = 10; i < states.size(); ++i) {
    const json& bounds = states[i]["bounds"];
    const Rect rect{bounds["x"], bounds["y"], bounds["width"], bounds["height"]};
    for (const json& food : states[i]["food"]) ASSERT_TRUE(rect.contains({food[0], food[1]}));
    for (const json& snake : states[i]["snakes"])
      ASSERT_TRUE(rect.contains({snake["body"][0][0], snake["body"][0][1]}));
    if (bounds == states[i - 1]["bounds"]) continue;
    ++closings;
    json warned = bounds;
    warned["tick"] = states[i]["tick"];
    EXPECT_EQ(states[i - 10].at("next_bounds"), warned);
  }
  EXPECT_GE(closings, 3);
}

TEST(Royale, ARoundNeedsTwoSnakes) {
  Duel duel;
  duel.host.send({{"type", "start"}});
  duel.server.tick();
  duel.host.send({{"type", "start"}});
  EXPECT_EQ(duel.host.error(), "not_now");
  duel.client.leave();
  duel.server.tick();
  EXPECT_EQ(duel.host.phase(), "lobby");
  duel.host.send({{"type", "start"}});
  EXPECT_THAT(duel.host.all("error"), SizeIs(2));
}

}  // namespace
}  // namespace snake

#include <gmock/gmock.h>

#include "common/json/fields.hpp"
#include "common/protocol/game_enums.hpp"
#include "tests/support/game/in_memory_server.hpp"

namespace snake {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

json quiet(const std::string& walls = "wrap") { return {{"bots", 0}, {"width", 60}, {"height", 60}, {"walls", walls}}; }

std::string behind(const json& snake) {
  return std::string(enum_name(opposite(Fields(snake).enum_value<Direction>("dir").value())));
}
std::string aside(const json& snake) { return snake.at("dir") == "up" || snake.at("dir") == "down" ? "left" : "up"; }

TEST(Arena, AJoinIsWelcomedAndGetsOneStateATick) {
  InMemoryServer server;
  InMemoryClient& ada = server.join({{"name", " Ada "}});
  EXPECT_THAT(ada.last("welcome")["rules"].dump(), HasSubstr(R"("mode":"arena")"));
  server.tick(3);
  const auto states = ada.all("state");
  ASSERT_THAT(states, SizeIs(3));
  for (int i = 0; i < 3; ++i) EXPECT_EQ(states[i]["tick"], ada.last("welcome")["tick"].get<int>() + i + 1);
  EXPECT_EQ(ada.own()["name"], "Ada");
  EXPECT_THAT(ada.own()["body"], SizeIs(5));
  EXPECT_FALSE(ada.own().contains("bot"));
}

TEST(Arena, TheFirstPlayerHasHouseBotsMarkedAsSuch) {
  InMemoryServer server({{"width", 60}, {"height", 60}});
  InMemoryClient& client = server.join();
  server.tick();
  const json snakes = client.last("state")["snakes"];
  ASSERT_THAT(snakes, SizeIs(16));
  for (const json& snake : snakes) {
    EXPECT_EQ(snake.contains("bot"), snake["id"] != client.id());
    EXPECT_NE(snake["name"], "");
  }
}

TEST(Arena, HouseBotsMakeWayForPeopleAndComeBack) {
  InMemoryServer server({{"width", 60}, {"height", 60}, {"bots", 4}, {"walls", "wrap"}});
  InMemoryClient& first = server.join();
  server.tick();
  const std::vector<InMemoryClient*> others{&server.join(), &server.join(), &server.join()};
  server.tick(3);
  EXPECT_THAT(first.last("state")["snakes"], SizeIs(4));
  EXPECT_THAT(first.last("state").dump(), Not(HasSubstr(R"("bot")")));
  for (InMemoryClient* other : others) other->leave();
  server.tick();
  EXPECT_THAT(first.last("state")["snakes"], SizeIs(4));
}

TEST(Arena, TwoQuickKeysMakeAUTurn) {
  InMemoryServer server(quiet());
  InMemoryClient& client = server.join();
  server.tick();
  const json start = client.own();
  client.turn(aside(start));
  client.turn(behind(start));
  server.tick();
  EXPECT_EQ(client.own()["dir"], aside(start));
  server.tick();
  EXPECT_EQ(client.own()["dir"], behind(start));
}

TEST(Arena, AStampedTurnShowsInItsTickAndIsThenAcknowledged) {
  InMemoryServer server(quiet());
  InMemoryClient& client = server.join();
  server.tick();
  const json start = client.own();
  client.send({{"type", "turn"}, {"dir", aside(start)}, {"seq", 5}, {"tick", 4}});
  server.tick(2);
  EXPECT_EQ(client.own()["dir"], start["dir"]);
  EXPECT_EQ(client.last("state")["ack"], 0);
  server.tick();
  EXPECT_EQ(client.own()["dir"], aside(start));
  EXPECT_EQ(client.last("state")["ack"], 5);
}

TEST(Arena, DeathIsToldBeforeItsUpdateAndSpawnGivesANewLife) {
  InMemoryServer server(quiet("solid"));
  InMemoryClient& client = server.join();
  server.tick_until([&] { return !client.last("died").is_null(); });
  const json died = client.last("died");
  EXPECT_EQ(died["cause"], "wall");
  EXPECT_GE(died["score"], 5);
  EXPECT_EQ(client.last("state")["tick"], died["tick"]);
  EXPECT_EQ(client.last("state")["deaths"][0]["id"], client.id());
  EXPECT_TRUE(client.own().is_null());
  const auto told =
      std::ranges::find_if(client.inbox, [](const auto& text) { return text.starts_with(R"({"type":"died")"); });
  EXPECT_EQ(json::parse(told[1])["tick"], died["tick"]);

  client.send({{"type", "spawn"}, {"name", "Again"}});
  server.tick();
  EXPECT_EQ(client.own()["name"], "Again");
  client.send({{"type", "spawn"}, {"name", "Ignored"}});
  server.tick();
  EXPECT_EQ(client.own()["name"], "Again");
}

TEST(Arena, ASkinIsShownAndMayChangeWithEachLife) {
  InMemoryServer server(quiet("solid"));
  InMemoryClient& client = server.join({{"skin", {11, 5}}});
  server.tick();
  EXPECT_EQ(client.own()["skin"], json({11, 5}));
  EXPECT_EQ(client.last("leaders")["leaders"][0]["skin"], json({11, 5}));
  server.tick_until([&] { return !client.alive(); });
  client.send({{"type", "spawn"}, {"skin", {0, 1}}});
  server.tick();
  EXPECT_EQ(client.own()["skin"], json({0, 1}));
}

TEST(Arena, RemainsBecomeFoodAndExpire) {
  InMemoryServer server(quiet("solid"));
  InMemoryClient& client = server.join();
  server.tick_until([&] { return !client.last("died").is_null(); });
  constexpr std::size_t usual = 60 * 60 / 80;
  EXPECT_THAT(client.last("state")["food"], SizeIs(usual + (client.last("died")["score"].get<int>() / 2)));
  server.tick(300);
  EXPECT_THAT(client.last("state")["food"], SizeIs(usual));
}

TEST(Arena, WithNoSpotAPlayerIsToldOnceAndSpawnsWhenThereIsOne) {
  InMemoryServer server({{"bots", 0}, {"width", 5}, {"height", 5}, {"walls", "block"}});
  std::vector<InMemoryClient*> clients(6);
  for (InMemoryClient*& client : clients) client = &server.join();
  server.tick(3);
  InMemoryClient& late = *clients.back();
  EXPECT_THAT(late.all("waiting"), SizeIs(1));
  EXPECT_TRUE(late.own().is_null());
  clients.pop_back();
  for (InMemoryClient* client : clients) client->leave();
  server.tick_until([&] { return !late.own().is_null(); });
}

TEST(Arena, AJoinCanAskToWaitForTheFirstTurn) {
  InMemoryServer server(quiet());
  InMemoryClient& client = server.join({{"wait_for_turn", true}});
  EXPECT_EQ(client.last("welcome")["wait_ticks"], 20);
  server.tick(10);
  EXPECT_EQ(client.own()["still"], true);
  const std::string way = aside(client.own());
  client.turn(way);
  server.tick();
  EXPECT_FALSE(client.own().contains("still"));
  EXPECT_EQ(client.own()["dir"], way);
}

TEST(Arena, LeadersComeOnceASecondLongestFirst) {
  // With a chosen level, all snakes start at the same length.
  InMemoryServer server(json{{"bot_level", "normal"}});
  InMemoryClient& client = server.join();
  server.tick();
  EXPECT_EQ(client.last("leaders")["rank"], 1);
  server.tick(99);
  EXPECT_THAT(client.all("leaders"), SizeIs(10));
  const json leaders = client.last("leaders")["leaders"];
  ASSERT_THAT(leaders, SizeIs(10));
  EXPECT_GT(leaders[0]["length"], 5);
  for (int i = 1; i < 10; ++i) EXPECT_GE(leaders[i - 1]["length"], leaders[i]["length"]);
}

TEST(Arena, ABadMessageGetsAnErrorAndChangesNothing) {
  InMemoryServer plain(quiet());
  InMemoryServer pestered(quiet());
  InMemoryClient& expected = plain.join();
  InMemoryClient& client = pestered.connect();
  client.turn("up");
  client.send({{"type", "join"}, {"mode", "chess"}});
  client.send({{"type", "join"}});
  client.send({{"type", "join"}});
  client.send_text("nonsense");
  for (const char* dir : {"up", "left"}) client.send({{"type", "turn"}, {"dir", dir}, {"tick", 21}, {"seq", 1}});
  plain.tick(25);
  pestered.tick(25);
  ASSERT_THAT(client.all("error"), SizeIs(6));
  for (const json& error : client.all("error")) EXPECT_EQ(error["code"], "bad_message");
  EXPECT_EQ(client.all("state"), expected.all("state"));

  expected.send({{"type", "turn"}, {"dir", "up"}, {"tick", 45}});
  EXPECT_THAT(expected.all("error"), IsEmpty());
}

TEST(Arena, APongGivesTheTickAndTheTimeSince) {
  InMemoryServer server;
  InMemoryClient& client = server.join();
  server.tick(2);
  server.now += 30ms;
  client.send({{"type", "ping"}, {"t", 12.5}});
  EXPECT_EQ(client.last("pong"), json({{"type", "pong"}, {"t", 12.5}, {"tick", 2}, {"elapsed_ms", 30}}));
}

TEST(Arena, TicksKeepToTheirDeadlinesAndAStallLosesTimeNotNumbers) {
  InMemoryServer server;
  InMemoryClient& client = server.join();
  server.now += 130ms;
  server.tick();
  EXPECT_EQ(server.rooms.deadline(), Time(200ms));
  server.now += 5s;
  server.tick();
  EXPECT_EQ(client.last("state")["tick"], 2);
  EXPECT_EQ(server.rooms.deadline(), server.now + 100ms);
}

TEST(Arena, TheSameSeedGivesTheSameGame) {
  const auto play = [](std::uint64_t seed) {
    InMemoryServer server(json::object(), seed);
    InMemoryClient& client = server.join();
    server.tick(300);
    return client.last("state");
  };
  EXPECT_EQ(play(7), play(7));
  EXPECT_NE(play(7), play(8));
}

}  // namespace
}  // namespace snake

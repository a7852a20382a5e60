#include <gmock/gmock.h>

#include "tests/support/test_client.hpp"
#include "tests/support/test_server.hpp"

namespace snake::test {
namespace {

const std::string lockstep_room = R"({"lockstep":true,"bots":0,"width":9,"height":9})";

TEST(LockstepServer, IsRefusedWithoutItsFlag) {
  const auto response = TestServer().post_room(lockstep_room);
  EXPECT_EQ(response.status, 400);
  EXPECT_THAT(response.body, testing::HasSubstr("--allow-lockstep"));
}

TEST(LockstepServer, SendsAnUnhurriedPongInOrderAndEvenIfNoTickComes) {
  const TestServer server({"--allow-lockstep"});
  TestClient bot(server.port());
  bot.join({{"room", server.create_room(R"({"lockstep":true,"bots":0})")}, {"spectate", true}});
  bot.send(R"({"type":"ping","t":1,"unhurried":true})");
  bot.send(R"({"type":"ping","t":2})");
  bot.send(R"({"type":"ping","t":3,"unhurried":true})");
  for (const int t : {1, 2, 3}) {
    const json pong = bot.next("pong");
    EXPECT_EQ(pong.at("t"), t);
    EXPECT_EQ(pong.value("unhurried", false), t != 2);
  }
}

TEST(LockstepServer, HasNoRateLimitWhileAnotherRoomOnItsThreadTicks) {
  const TestServer server({"--allow-lockstep", "--threads", "1", "--bots", "0", "--tick-ms", "10"});
  TestClient bot(server.port());
  bot.join({{"room", server.create_room(lockstep_room)}});
  TestClient person(server.port());
  const int start = person.join().at("tick");
  for (int tick = 0; tick < 1500; ++tick) {
    ASSERT_EQ(bot.next("state").at("tick"), tick);
    bot.send(json{{"type", "turn"}, {"dir", "up"}, {"tick", tick + 1}}.dump());
    if (tick % 100 == 0) {
      ASSERT_EQ(person.next("state").at("tick"), start + 1 + (tick / 100));
    }
  }
}

}  // namespace
}  // namespace snake::test

#include <gmock/gmock.h>

#include "tests/server/client.hpp"

namespace snake::test {
namespace {

bots::HttpResponse make_lockstep_room(const Server& server) {
  return server.fetch({"POST", "/api/rooms", {}, R"({"lockstep":true,"bots":0,"width":9,"height":9})"});
}

TEST(LockstepServer, IsRefusedWithoutItsFlag) {
  const auto response = make_lockstep_room(Server());
  EXPECT_EQ(response.status, 400);
  EXPECT_THAT(response.body, testing::HasSubstr("--allow-lockstep"));
}

TEST(LockstepServer, PassesEveryLimitOnRateWhileAnotherRoomOnItsThreadTicks) {
  const Server server({"--allow-lockstep", "--threads", "1", "--bots", "0", "--tick-ms", "10"});
  Client bot(server.url());
  bot.join({{"room", json::parse(make_lockstep_room(server).body).at("code")}});
  Client person(server.url());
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

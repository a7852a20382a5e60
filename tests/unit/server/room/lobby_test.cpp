// What members do between rounds, the big screen, and the list of public rooms.
#include <gmock/gmock.h>

#include "tests/support/game/duel_room.hpp"

namespace snake {
namespace {

using namespace std::chrono_literals;
using testing::IsEmpty;
using testing::SizeIs;

TEST(Lobby, ALockKeepsOutNewcomersButNotMembersOrTheirScreensAndIsStored) {
  DuelRoom duel;
  duel.bo.send({{"type", "lock"}, {"on", true}});
  EXPECT_EQ(duel.bo.error(), "not_host");
  duel.ada.send({{"type", "lock"}, {"on", true}});
  InMemoryServer server;
  server.restore_room(duel.server, duel.room);
  EXPECT_EQ(server.join_as(duel.room, "Bo").id(), duel.bo.id());
  EXPECT_EQ(server.join_as(duel.room, "Cy", {{"screen", true}}).error(), "room_locked");
  InMemoryClient& screen = server.join_as(duel.room, "Bo", {{"screen", true}});
  screen.send_type("spawn");
  EXPECT_EQ(screen.error(), "not_now");
  screen.leave();
  EXPECT_EQ(server.join_as(duel.room, "Cy").error(), "room_locked");
  server.join_as(duel.room, "Ada").send({{"type", "lock"}, {"on", false}});
  EXPECT_TRUE(server.join_as(duel.room, "Cy").error().is_null());
}

TEST(Lobby, TheHostHandsOverTheRoleOrRefereesWithoutASeat) {
  DuelRoom duel;
  duel.server.join_as(duel.room, "Cy");
  duel.ada.send({{"type", "hand_over"}, {"id", duel.bo.id()}});
  duel.bo.send_type("spectate");
  duel.start(duel.bo);
  EXPECT_THAT(duel.bo.all("unseated"), SizeIs(1));
  EXPECT_EQ(duel.ada.last("roster")["host"], duel.bo.id());
  duel.bo.turn("up");
  duel.server.tick();
  EXPECT_THAT(duel.bo.last("state")["snakes"], SizeIs(2));
  EXPECT_THAT(duel.bo.last("roster")["players"], SizeIs(2));
}

TEST(Lobby, ANewNameAndSkinShowInTheRosterAndOnAWaitingSnake) {
  InMemoryServer server;
  const json room = server.create_room({{"mode", "royale"}, {"bots", 0}});
  InMemoryClient& ada = server.join_as(room, "Ada", {{"feed", "delta"}, {"host", room["host"]}});
  InMemoryClient& bo = server.join_as(room, "Bo");
  ada.send_type("start");
  server.tick(10);
  ada.send({{"type", "profile"}, {"name", " bo\n"}, {"skin", {3, 2}}});
  server.tick();
  EXPECT_EQ(bo.last("roster")["players"][0]["name"], "bo 2");
  EXPECT_EQ(bo.last("roster")["players"][0]["skin"], json({3, 2}));
  EXPECT_EQ(ada.last("delta")["snakes"][0]["name"], "bo 2");
}

TEST(Lobby, ReactionsAreLimitedAndNotForARound) {
  DuelRoom duel;
  for (int i = 0; i < 10; ++i) duel.bo.send({{"type", "react"}, {"emote", "Clap"}});
  duel.ada.send({{"type", "react"}, {"emote", "<b>free text</b>"}});
  EXPECT_EQ(duel.ada.error(), "bad_message");
  duel.start(duel.ada);
  duel.ada.send({{"type", "react"}, {"emote", "wow"}});
  duel.server.tick();
  EXPECT_EQ(duel.ada.error(), "not_now");
  EXPECT_THAT(duel.ada.all("reaction"), SizeIs(3));
  EXPECT_EQ(duel.ada.last("reaction"),
            json({{"type", "reaction"}, {"id", duel.bo.id()}, {"name", "Bo"}, {"emote", "clap"}}));
}

TEST(BigScreen, SeesAllOfTheLargestBoardAndIsNeverTheHost) {
  InMemoryServer server;
  const json room = server.create_room({{"width", 128}, {"height", 128}, {"bots", 0}});
  InMemoryClient& ada = server.join_as(room, "Ada", room);
  ada.leave();
  InMemoryClient& screen = server.join_as(room, "Ada", {{"screen", true}, {"host", room["host"]}});
  server.tick();
  EXPECT_NE(screen.id(), ada.id());
  EXPECT_EQ(screen.last("state")["view"], screen.last("state")["bounds"]);
  EXPECT_TRUE(screen.last("roster")["host"].is_null());
  EXPECT_THAT(screen.last("roster")["players"], IsEmpty());
}

TEST(BigScreen, AndTheWholeBoardAreNotForQuickPlay) {
  InMemoryServer server({{"width", 128}, {"height", 128}, {"bots", 0}});
  InMemoryClient& client = server.join({{"whole_board", true}});
  server.tick();
  EXPECT_LE(client.last("state")["view"]["width"], 96);
  EXPECT_EQ(server.join({{"screen", true}, {"room", room_of(client)}}).error(), "no_such_room");
}

TEST(BigScreen, IsNamedByTheRoomSaysNothingAndIsOneOfFew) {
  DuelRoom duel;
  InMemoryClient& screen = duel.server.join_as(duel.room, "Cy", {{"screen", true}});
  screen.send({{"type", "profile"}, {"name", "Hello"}});
  screen.send({{"type", "react"}, {"emote", "wow"}});
  duel.server.tick(5);
  EXPECT_THAT(screen.all("error"), SizeIs(2));
  EXPECT_EQ(duel.ada.last("roster")["spectators"][0]["name"], "Big screen");
  for (int i = 2; i <= 5; ++i)
    EXPECT_EQ(duel.server.join_as(duel.room, "Di", {{"screen", true}}).error(), i <= 4 ? json() : json("room_full"));
}

TEST(BigScreen, ComesBackThroughALockOnlyAsAScreenAndNotAfterARemoval) {
  DuelRoom duel;
  const auto join_screen = [&](const std::string& name) -> InMemoryClient& {
    return duel.server.join_as(duel.room, name, {{"screen", true}});
  };
  join_screen("Cy").leave();
  duel.ada.send({{"type", "lock"}, {"on", true}});
  EXPECT_EQ(duel.server.join_as(duel.room, "Cy").error(), "room_locked");
  duel.ada.send({{"type", "remove"}, {"id", join_screen("Cy").id()}});
  duel.ada.send({{"type", "remove"}, {"id", duel.bo.id()}});
  EXPECT_EQ(join_screen("Cy").error(), "removed");
  EXPECT_EQ(join_screen("Bo").error(), "removed");
}

TEST(Lobby, AProfileChangesRarelyAndNotWhileItsSnakeMoves) {
  DuelRoom duel;
  for (int i = 1; i <= 8; ++i) duel.bo.send({{"type", "profile"}, {"name", "Bo" + std::to_string(i)}});
  duel.start(duel.ada);
  duel.ada.send({{"type", "profile"}, {"name", "Hello"}});
  EXPECT_EQ(duel.ada.error(), "not_now");
  EXPECT_EQ(duel.ada.own()["name"], "Ada");
  EXPECT_EQ(duel.bo.own()["name"], "Bo5");
}

TEST(Lobby, ASpawnSharesTheLimitOfAProfileButOnlyIfItChangesSomething) {
  DuelRoom duel;
  for (int i = 0; i < 8; ++i) duel.bo.send({{"type", "spawn"}, {"name", "Bo"}});
  for (int i = 1; i <= 8; ++i) duel.bo.send({{"type", "spawn"}, {"name", "Bo" + std::to_string(i)}});
  duel.start(duel.ada);
  EXPECT_THAT(duel.bo.all("error"), IsEmpty());
  EXPECT_EQ(duel.bo.own()["name"], "Bo5");
}

TEST(Lobby, ASkinThatComesWithASpawnShowsInTheRoster) {
  DuelRoom duel;
  duel.server.tick();
  duel.bo.send({{"type", "spawn"}, {"skin", {3, 2}}});
  duel.server.tick();
  EXPECT_EQ(duel.ada.last("roster")["players"][1]["skin"], json({3, 2}));
}

TEST(RoomList, LeavesOutRoomsThatAreAbandonedOrLocked) {
  InMemoryServer server;
  const auto listed = [&] { return server.registry.public_rooms(server.now).size(); };
  const json room = server.create_room(json::object(), true);
  EXPECT_EQ(listed(), 1);
  server.run_for(1min);
  EXPECT_EQ(listed(), 0);
  InMemoryClient& ada = server.join_as(room, "Ada", room);
  server.join_as(room, "Screen", {{"screen", true}});
  for (const bool locked : {true, false}) {
    ada.send({{"type", "lock"}, {"on", locked}});
    EXPECT_EQ(listed(), locked ? 0 : 1);
  }
  ada.leave();
  EXPECT_EQ(listed(), 0);
}

}  // namespace
}  // namespace snake

#include <gmock/gmock.h>

#include "tests/room/venue.hpp"

namespace snake {
namespace {

using namespace std::chrono_literals;
using testing::IsEmpty;
using testing::SizeIs;

json for_two() { return {{"bots", 0}, {"width", 40}, {"height", 40}, {"max_players", 2}}; }

TEST(Resume, TheAutopilotKeepsTheSnakeAliveUntilItsPlayerIsBack) {
  Venue venue(for_two());
  Guest& witness = venue.join({{"spectate", true}});
  Guest& before = venue.join({{"name", "Ada"}});
  venue.tick();
  before.say({{"type", "turn"}, {"dir", "up"}, {"seq", 9}});
  before.drop();
  venue.tick(299);
  EXPECT_FALSE(witness.snake(before.id()).is_null());

  Guest& after = venue.join({{"resume", before.last("welcome")["resume"]}, {"name", "Other"}, {"room", "WRONG"}});
  venue.tick();
  EXPECT_EQ(after.id(), before.id());
  EXPECT_EQ(after.own()["name"], "Ada");
  EXPECT_EQ(after.last("state")["ack"], 0);
  venue.tick(19);
  EXPECT_TRUE(after.alive());
  const json heading = after.own()["dir"];
  for (; after.alive(); venue.tick()) ASSERT_EQ(after.own()["dir"], heading);
}

TEST(Resume, TheFirstTurnEndsTheAutopilot) {
  Venue venue(for_two());
  Guest& before = venue.join();
  venue.tick();
  const bool upright = before.own()["dir"] == "up" || before.own()["dir"] == "down";
  Guest& after = venue.resume(before);
  after.say({{"type", "turn"}, {"dir", upright ? "left" : "up"}, {"seq", 1}});
  venue.tick();
  EXPECT_EQ(after.last("state")["ack"], 1);
  EXPECT_EQ(after.own()["dir"], upright ? "left" : "up");
}

TEST(Resume, ClosesTheOlderConnectionWhoseEndThenChangesNothing) {
  Venue venue(for_two());
  Guest& before = venue.join();
  venue.tick();
  Guest& after = venue.resume(before);
  EXPECT_EQ(before.closed, CloseCode::replaced);
  before.leave();
  venue.tick();
  EXPECT_TRUE(after.alive());
  EXPECT_THAT(before.all("state"), SizeIs(1));
}

TEST(Resume, RepeatsADeathAndDoesNotSpawn) {
  Venue venue(for_two());
  Guest& before = venue.join();
  venue.tick_until([&] { return !before.last("died").is_null(); });
  before.drop();
  Guest& after = venue.resume(before);
  venue.tick(3);
  EXPECT_EQ(after.last("died"), before.last("died"));
  EXPECT_FALSE(after.alive());

  after.say({{"type", "spawn"}});
  venue.tick();
  EXPECT_THAT(venue.resume(after).all("died"), IsEmpty());
}

TEST(Resume, RepeatsTheRound) {
  Venue venue;
  Guest& before = venue.join({{"mode", "royale"}});
  venue.tick(35);
  before.drop();
  EXPECT_EQ(venue.resume(before).phase(), "playing");
}

TEST(Resume, APlaceIsKeptForThirtySeconds) {
  Venue venue(for_two());
  Guest& stayer = venue.join();
  Guest& dropped = venue.join();
  const json room{{"room", stayer.last("welcome")["room"]}};
  dropped.drop();
  venue.tick(299);
  EXPECT_EQ(venue.follow(room).error(), "room_full");
  venue.tick();
  EXPECT_EQ(venue.resume(dropped).error(), "bad_resume");
  EXPECT_TRUE(venue.follow(room).error().is_null());
}

TEST(Resume, AWrongTokenOrANormalCloseGetsNothingBackButMayJoin) {
  Venue venue(for_two());
  venue.join();
  Guest& left = venue.join();
  const std::string token = left.last("welcome")["resume"];
  EXPECT_THAT(token, testing::MatchesRegex("[A-Z2-9]{6}\\.[0-9a-f]{32}"));
  for (const std::string& wrong : {token + "0", token.substr(0, 7), std::string()}) {
    EXPECT_EQ(venue.join({{"resume", wrong}}).error(), "bad_resume");
  }
  left.leave();
  Guest& again = venue.resume(left);
  EXPECT_EQ(again.error(), "bad_resume");
  again.say({{"type", "join"}});
  EXPECT_NE(again.id(), left.id());
}

TEST(Resume, AOnePlayerGamePausesUntilTheNextTurn) {
  Venue venue;
  Guest& before = venue.join({{"mode", "classic"}});
  Guest& watcher = venue.join({{"room", before.last("welcome")["room"]}, {"spectate", true}});
  venue.tick();
  before.turn("down");
  venue.tick(2);
  before.drop();
  venue.tick(100);
  Guest& after = venue.resume(before);
  venue.tick(100);
  EXPECT_EQ(after.own()["body"], before.own()["body"]);
  after.turn("down");
  venue.tick();
  EXPECT_EQ(after.own()["body"][0], json({4, 3}));

  after.leave();
  EXPECT_EQ(watcher.closed, CloseCode::normal);
  watcher.leave();
  EXPECT_EQ(venue.follow(before.last("welcome")).error(), "no_such_room");
}

TEST(Watching, FollowsTheLeaderOrAPickedSnake) {
  Venue venue({{"width", 200}, {"height", 200}});
  Guest& watcher = venue.join({{"spectate", true}});
  venue.tick(101);
  const json leaders = watcher.last("leaders")["leaders"];
  EXPECT_EQ(watcher.last("state")["watching"], leaders[0]["id"]);
  EXPECT_FALSE(watcher.snake(leaders[0]["id"]).is_null());
  EXPECT_FALSE(watcher.alive());

  watcher.say({{"type", "watch"}, {"id", leaders[9]["id"]}});
  venue.tick();
  EXPECT_EQ(watcher.last("state")["watching"], leaders[9]["id"]);
  EXPECT_FALSE(watcher.snake(leaders[9]["id"]).is_null());
}

TEST(Watching, TakesNoPlaceAndMayTakeAFreeOne) {
  Venue venue(for_two());
  Guest& first = venue.join();
  Guest& watcher = venue.join({{"spectate", true}});
  EXPECT_EQ(venue.join().last("welcome")["room"], watcher.last("welcome")["room"]);
  watcher.say({{"type", "spawn"}});
  EXPECT_EQ(watcher.error(), "room_full");
  first.leave();
  watcher.say({{"type", "spawn"}, {"name", "Ada"}});
  venue.tick();
  EXPECT_EQ(watcher.own()["name"], "Ada");
}

TEST(Watching, AHostedRoomTakesSixtyFourSpectators) {
  Venue venue;
  const json watch{{"room", venue.make_room()["room"]}, {"spectate", true}};
  for (int i = 0; i < 64; ++i) ASSERT_TRUE(venue.join(watch).error().is_null());
  EXPECT_EQ(venue.join(watch).error(), "room_full");
}

TEST(Host, IsTheMakerAndPassesOnWhileTheyAreGone) {
  Venue venue;
  const json room = venue.make_room({{"mode", "royale"}});
  Guest& early = venue.join({{"room", room["room"]}, {"host", "a guess"}});
  const auto host = [&] { return venue.tick(), early.last("roster")["host"]; };
  EXPECT_TRUE(host().is_null());
  early.say({{"type", "start"}});
  EXPECT_EQ(early.error(), "not_host");

  Guest& maker = venue.join(room);
  venue.follow(room);
  EXPECT_EQ(host(), maker.id());
  maker.drop();
  EXPECT_EQ(host(), early.id());
  EXPECT_EQ(early.last("roster")["players"][1]["away"], true);
  early.say({{"type", "remove"}, {"id", maker.id()}});
  EXPECT_EQ(early.error(), "not_now");
  Guest& back = venue.resume(maker);
  EXPECT_EQ(host(), maker.id());
  back.leave();
  early.say({{"type", "start"}});
  venue.tick();
  EXPECT_EQ(early.phase(), "countdown");
}

TEST(Host, ALinkMadeEarlierHasAHostWithoutItsMaker) {
  Venue venue;
  const json room = venue.make_room();
  venue.join(room).leave();
  Guest& pupil = venue.follow(room);
  venue.tick();
  EXPECT_EQ(pupil.last("roster")["host"], pupil.id());
}

TEST(Host, AloneMayRemoveAPlayerWhosePlaceIsFreedAtOnce) {
  Venue venue;
  const json room = venue.make_room(for_two());
  Guest& host = venue.join(room);
  Guest& pest = venue.follow(room);
  pest.say({{"type", "remove"}, {"id", host.id()}});
  EXPECT_EQ(pest.error(), "not_host");
  host.say({{"type", "remove"}, {"id", 999}});
  EXPECT_EQ(host.error(), "not_now");

  host.say({{"type", "remove"}, {"id", pest.id()}});
  EXPECT_EQ(pest.closed, CloseCode::removed);
  pest.drop();
  EXPECT_EQ(venue.resume(pest).error(), "bad_resume");
  EXPECT_TRUE(venue.follow(room).error().is_null());
}

TEST(Host, QuickPlayHasNone) {
  Venue venue;
  Guest& guest = venue.join({{"mode", "royale"}, {"host", ""}});
  guest.say({{"type", "start"}});
  venue.tick();
  EXPECT_EQ(guest.error(), "not_host");
  EXPECT_THAT(guest.all("roster"), IsEmpty());
}

}  // namespace
}  // namespace snake

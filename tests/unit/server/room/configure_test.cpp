// The host changes a room's settings.
#include <gmock/gmock.h>

#include "tests/support/game/duel_room.hpp"

namespace snake {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

json rules_of(const InMemoryClient& client) { return client.last("welcome").at("rules"); }

TEST(Configure, WelcomesEveryoneAgainUnderTheirIdAndKeepsWhatItLeavesOut) {
  DuelRoom duel;
  duel.let_win(duel.bo);
  json expected = duel.bo.last("welcome");
  expected["rules"]["tick_ms"] = 70;
  expected["tick"] = duel.bo.last("state")["tick"];
  duel.ada.configure({{"tick_ms", 70}});
  EXPECT_THAT(duel.bo.all("welcome"), SizeIs(2));
  EXPECT_EQ(duel.bo.last("welcome"), expected);
  EXPECT_EQ(duel.bo.standing(duel.bo.id())["wins"], 1);
  EXPECT_EQ(duel.server.rooms.deadline(), duel.server.now + std::chrono::milliseconds(70));
}

TEST(Configure, ChangesTheModeAndDropsWhatTheNewModeLacks) {
  DuelRoom duel;
  duel.ada.configure({{"wins", 3}});
  duel.let_win(duel.bo, "result");
  duel.ada.configure({{"mode", "Arena"}, {"walls", "wrap"}, {"bots", 3}});
  duel.server.tick(2);
  EXPECT_FALSE(rules_of(duel.bo).contains("wins"));
  EXPECT_THAT(duel.bo.last("state")["snakes"], SizeIs(3));
  EXPECT_TRUE(duel.bo.alive());

  duel.ada.configure({{"mode", "royale"}});
  duel.server.tick();
  EXPECT_EQ(rules_of(duel.bo)["walls"], "solid");
  EXPECT_EQ(duel.bo.phase(), "lobby");
  EXPECT_THAT(duel.bo.last("state")["snakes"], IsEmpty());
  EXPECT_THAT(duel.ada.all("error"), IsEmpty());
}

TEST(Configure, RefusesABadChangeWhole) {
  const std::vector<std::tuple<json, std::string, std::string>> cases{
      {{{"walls", "wrap"}}, "bad_message", "walls must be solid"},
      {{{"teams", 5}}, "bad_message", "teams must be"},
      {{{"mode", "arena"}, {"wins", 2}}, "bad_message", "wins cannot be set"},
      {{{"maxPlayers", 3}}, "bad_message", "did you mean max_players"},
      {{{"lockstep", true}}, "bad_message", "cannot be changed"},
      {{{"public", "yes"}}, "bad_message", "public must be"},
      {{{"max_players", 1}, {"bots", 2}}, "not_now", "2 players have a seat"},
      {{{"mode", "classic"}}, "not_now", "2 players have a seat"},
  };
  for (auto [change, code, words] : cases) {
    DuelRoom duel;
    change["tick_ms"] = 70;
    duel.ada.configure(change);
    EXPECT_EQ(duel.ada.error(), code) << change;
    EXPECT_THAT(duel.ada.last("error").dump(), HasSubstr(words));
    EXPECT_EQ(rules_of(duel.server.join_as(duel.room, "Cy")), rules_of(duel.bo));
    EXPECT_THAT(duel.bo.all("welcome"), SizeIs(1));
  }
}

TEST(Configure, IsForTheHostBetweenRoundsAndNotTooOften) {
  DuelRoom duel;
  duel.bo.configure({{"bots", 4}});
  EXPECT_EQ(duel.bo.error(), "not_host");
  for (int i = 0; i < 20; ++i) duel.ada.configure({{"tick_ms", 50 + i}});
  EXPECT_THAT(duel.bo.all("welcome"), SizeIs(11));
  duel.start(duel.ada);
  duel.ada.configure({{"bots", 4}});
  EXPECT_THAT(duel.ada.last("error").dump(), HasSubstr("only between rounds"));
}

TEST(Configure, DoesNotEvenReadAFloodOfBadChanges) {
  DuelRoom duel;
  for (int attempt = 0; attempt < 20; ++attempt) duel.ada.configure({{"width", 1}});
  EXPECT_EQ(duel.ada.error(), "bad_message");
  duel.ada.configure({{"width", 1}});
  EXPECT_EQ(duel.ada.error(), "not_now");
}

TEST(Configure, ReachesTheListAnEmptyRoomAndTheStore) {
  DuelRoom duel;
  duel.ada.configure({{"mode", "arena"}, {"teams", 2}, {"public", true}});
  const std::vector<PublicRoom> listed = duel.server.registry.public_rooms(duel.server.now);
  ASSERT_THAT(listed, SizeIs(1));
  EXPECT_EQ(std::tie(listed[0].mode, listed[0].host, listed[0].teams), std::tuple("arena", "Ada", 2));

  InMemoryServer restarted;
  restarted.restore_room(duel.server, duel.room);
  EXPECT_EQ(rules_of(restarted.join_as(duel.room, "Bo")), rules_of(duel.bo));
  duel.ada.leave();
  duel.bo.leave();
  EXPECT_EQ(rules_of(duel.server.join_as(duel.room, "Bo")), rules_of(duel.bo));
}

TEST(Configure, ReachesAJoinThatWasAlreadyOnItsWay) {
  DuelRoom duel;
  Reservation reservation = duel.server.matchmaker.reserve({.room = duel.room["room"]}, {}, "", duel.server.now);
  duel.ada.configure({{"mode", "arena"}});
  duel.ada.leave();
  duel.bo.leave();
  const InMemoryClient& late = duel.server.connect();
  duel.server.rooms.handle({ClientId{2}, std::move(reservation)}, duel.server.now);
  EXPECT_EQ(rules_of(late)["mode"], "arena");
}

TEST(Configure, CountsTheSeatThatIsHeldForTheMaker) {
  InMemoryServer server;
  const json room = server.create_room({{"bots", 0}});
  InMemoryClient& ada = server.join_as(room, "Ada", {{"host", room["host"]}, {"spectate", true}});
  server.join_as(room, "Bo");
  server.tick();
  EXPECT_EQ(ada.last("roster")["seat_held"], true);
  ada.configure({{"max_players", 1}});
  EXPECT_EQ(ada.error(), "not_now");
}

TEST(Configure, LeavesTheHouseBotsInATableThatItKeeps) {
  DuelRoom duel;
  duel.ada.configure({{"bots", 3}});
  duel.let_win(duel.bo, "result");
  duel.ada.configure({{"tick_ms", 70}});
  const json standings = duel.bo.last("round")["standings"];
  ASSERT_THAT(standings, SizeIs(3));
  for (const json& row : standings) EXPECT_EQ(row["gone"], false);
}

TEST(Configure, GivesOtherSpawnPointsUnlessItNamesASeed) {
  DuelRoom duel;
  const auto body_after = [&](const json& change) {
    return duel.ada.configure(change), duel.server.tick(), duel.ada.own().at("body");
  };
  const json first = body_after({{"mode", "arena"}, {"seed", 7}});
  EXPECT_NE(body_after(json::object()), first);
  EXPECT_EQ(body_after({{"seed", 7}}), first);
}

TEST(Configure, ChargesNewHouseBotsToTheHostWhoAsked) {
  InMemoryServer server;
  json join = server.create_room({{"bots", 0}, {"width", 128}, {"height", 128}});
  join["type"] = "join";
  const ClientAddress guest{"guest"};
  const ClientAddress host{"host"};
  server.connect("", guest).send({{"type", "join"}, {"room", join["room"]}});
  const Claim elsewhere = server.quotas.house_bots.claim(host, 250);
  InMemoryClient& ada = server.connect("", host);
  ada.send(join);
  ada.configure({{"bots", 6}});
  EXPECT_TRUE(server.quotas.house_bots.is_exhausted_by(host));
  ada.configure({{"bots", 5}});
  EXPECT_FALSE(server.quotas.house_bots.is_exhausted_by(host));
}

TEST(Configure, HoldsOnlyAsManyHouseBotsAsTheQuotaHas) {
  DuelRoom duel({.house_bots = 12});
  duel.ada.configure({{"bots", 8}});
  duel.ada.configure({{"bots", 12}});
  EXPECT_EQ(duel.server.quotas.house_bots.used(), 12);
  duel.ada.configure({{"bot_level", "hard"}});
  EXPECT_EQ(duel.ada.error(), "too_many_bots");
  duel.ada.configure({{"bots", 2}});
  EXPECT_EQ(duel.server.quotas.house_bots.used(), 2);
}

}  // namespace
}  // namespace snake

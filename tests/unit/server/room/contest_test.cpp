#include <gmock/gmock.h>
#include <set>

#include "common/json/bad_input.hpp"
#include "tests/support/game/in_memory_server.hpp"

namespace snake {
namespace {

using namespace std::chrono_literals;

class Contest : public testing::Test {
 public:
  Contest() { server.limits.hosted_settings.lockstep = true; }

  /// Makes the room, and seats the host and the players, whose names are A, B and so on.
  void begin(int count, const json& more = json::object()) {
    json settings{{"mode", "royale"}, {"lockstep", true}, {"contest", true}, {"rounds", 100},   {"bots", 0},
                  {"width", 12},      {"height", 12},     {"seed", 1},       {"tick_ms", 1000}, {"min_players", count}};
    settings.update(more);
    room = server.create_room(settings);
    host = &server.join({{"room", room["room"]}, {"host", room["host"]}, {"spectate", true}, {"bot", true}});
    players.clear();
    for (int i = 0; i < count; ++i)
      players.push_back(&server.join_as(room, std::string(1, static_cast<char>('A' + i))));
  }

  Tick tick() const { return host->last("state").at("tick"); }
  int round() const { return host->last("round").at("number"); }
  void answer(InMemoryClient& client) const {
    const json own = host->snake(client.id());
    client.send({{"type", "turn"}, {"dir", own.is_null() ? json("up") : own.at("dir")}, {"tick", tick() + 1}});
  }
  /// Plays a tick in which only these players answer. Time passes only if the room waits.
  void step(const std::vector<InMemoryClient*>& answering) {
    for (InMemoryClient* client : answering) answer(*client);
    if (server.rooms.has_ready()) return server.rooms.wake_ready(server.now);
    server.tick();
  }
  void finish_round(const std::vector<InMemoryClient*>& answering) {
    step(answering);
    while (host->phase() == "playing") step(answering);
  }

  InMemoryServer server;
  json room;
  InMemoryClient* host = nullptr;
  std::vector<InMemoryClient*> players;
};

TEST_F(Contest, NeedsLockstepAndRounds) {
  const json settings{{"mode", "royale"}, {"contest", true}, {"rounds", 1}};
  EXPECT_THROW(server.create_room(settings), BadInput);
}

TEST_F(Contest, GivesEachPlayerEachStartingPointInTurn) {
  begin(4);
  std::vector<std::set<json>> starts(players.size());
  for (int i = 0; i < 4; ++i) {
    step(players);
    for (std::size_t each = 0; each < players.size(); ++each)
      starts[each].insert(host->snake(players[each]->id()).at("body").at(0));
    finish_round(players);
  }
  EXPECT_EQ(starts[0].size(), 4U);
  EXPECT_THAT(starts, testing::Each(starts[0]));
}

TEST_F(Contest, TriesAPlayerWhoHangsLessAndLessOften) {
  begin(2, {{"width", 20}, {"height", 20}});
  const Time start = server.now;
  while (round() < 20) finish_round({players[0]});
  // It waits once in the lobby, three times in round 1, and once in each of the rounds 2, 4, 8 and 16.
  EXPECT_EQ(server.now - start, 8s);
  EXPECT_EQ(host->standing(players[1]->id()).at("rounds"), 20);
  EXPECT_LE(players[1]->all("state").size(), 9U);
}

TEST_F(Contest, TakesTheRoundFromAPlayerWhoDropsAndWaitsForThemBeforeTheNext) {
  begin(2);
  step(players);
  const PlayerId id = players[1]->id();
  players[1]->leave();
  const Time start = server.now;
  finish_round({players[0]});
  EXPECT_EQ(server.now, start);
  EXPECT_GT(host->standing(id).at("timeouts"), 0);

  answer(*players[0]);
  server.run_for(20s);
  EXPECT_EQ(round(), 1);
  players[1] = &server.join_as(room, "B");
  EXPECT_EQ(players[1]->id(), id);
  const json timeouts = host->standing(id).at("timeouts");
  finish_round(players);
  EXPECT_EQ(host->standing(id).at("timeouts"), timeouts);
}

TEST_F(Contest, GoesOnWithoutAPlayerWhoKeepsComingBackAndNeverAnswers) {
  begin(2);
  int returns = 0;
  for (; returns < 20 && !server.rooms.has_ready(); ++returns) {
    players[1]->drop();
    players[1] = &server.join_as(room, "B");
    players[0]->send({{"type", "turn"}, {"dir", "up"}, {"tick", tick() + 1}});
  }
  EXPECT_EQ(returns, 8);
  const Time start = server.now;
  finish_round({players[0]});
  EXPECT_EQ(server.now, start);

  // In the next round they are tried again, but only once.
  answer(*players[0]);
  EXPECT_FALSE(server.rooms.has_ready());
  players[1]->drop();
  while (round() < 3) finish_round({players[0]});
  EXPECT_EQ(server.now, start);
}

TEST_F(Contest, PlaysTheSameWheneverADisconnectionIsNoticed) {
  const auto standings_if = [&](bool is_noticed_before_the_tick) {
    begin(3);
    answer(*players[2]);
    step({players[0], players[1]});
    answer(*players[2]);
    if (is_noticed_before_the_tick) players[2]->drop();
    step({players[0], players[1]});
    if (!is_noticed_before_the_tick) players[2]->drop();
    finish_round({players[0], players[1]});
    return host->last("round").at("standings");
  };
  const json early = standings_if(true);
  EXPECT_EQ(standings_if(false), early);
}

TEST_F(Contest, KeepsTheSeatOfAnExcusedPlayerAndDoesNotWaitForThem) {
  begin(2);
  const json excuse{{"type", "excuse"}, {"id", players[1]->id()}};
  host->send(excuse);
  EXPECT_EQ(host->error(), "not_now");
  players[1]->drop();
  EXPECT_EQ(host->last("roster").at("players").at(1).at("away"), true);
  answer(*players[0]);
  server.run_for(2min);
  EXPECT_EQ(tick(), 0);

  host->send(excuse);
  const Time start = server.now;
  while (round() < 3) finish_round({players[0]});
  EXPECT_EQ(server.now, start);
  EXPECT_EQ(host->standing(players[1]->id()).at("rounds"), 3);
}

TEST_F(Contest, KeepsToItsPace) {
  begin(2, {{"pace_ms", 100}});
  const Time start = server.now;
  for (int i = 0; i < 3; ++i) step(players);
  EXPECT_EQ(server.now - start, 300ms);
}

TEST_F(Contest, RecordsNothingIfAskedNotTo) {
  begin(2, {{"record", false}});
  finish_round(players);
  EXPECT_THAT(server.replays, testing::IsEmpty());
  EXPECT_FALSE(host->last("round").contains("replay"));
}

TEST(MinPlayers, HoldTheFirstRoundWhichThenStartsByItself) {
  InMemoryServer server;
  const json room = server.create_room({{"mode", "royale"}, {"min_players", 3}});
  InMemoryClient& host = server.join(room);
  server.join_room(room);
  host.send_type("start");
  server.tick(5);
  EXPECT_EQ(host.error(), "not_now");
  EXPECT_EQ(host.phase(), "lobby");
  server.join_room(room);
  server.tick();
  EXPECT_EQ(host.phase(), "countdown");
}

TEST(MinPlayers, KeepALockstepRoomFromTicking) {
  InMemoryServer server;
  server.limits.hosted_settings.lockstep = true;
  const json room = server.create_room({{"mode", "royale"}, {"lockstep", true}, {"min_players", 2}});
  InMemoryClient& first = server.join_room(room);
  first.send({{"type", "turn"}, {"dir", "up"}, {"tick", 1}});
  EXPECT_FALSE(server.rooms.has_ready());
  EXPECT_EQ(first.last("roster").at("players").size(), 1U);
  server.join_room(room).send({{"type", "turn"}, {"dir", "up"}, {"tick", 1}});
  server.rooms.wake_ready(server.now);
  EXPECT_EQ(first.phase(), "playing");
}

TEST(SlowClient, MayCatchUpWithOneTurnForEachUpdate) {
  InMemoryServer server;
  InMemoryClient& client = server.join();
  server.now += 20s;
  for (int i = 0; i < 200; ++i) client.turn("up");
  EXPECT_EQ(client.closed, std::nullopt);
  client.turn("up");
  EXPECT_EQ(client.closed, CloseCode::rate_limited);
}

}  // namespace
}  // namespace snake

// Which lives count, and what a replay holds.

#include <gmock/gmock.h>
#include <sstream>

#include "common/protocol/mirror.hpp"
#include "server/room/recording.hpp"
#include "server/store/gzip.hpp"
#include "tests/support/game/in_memory_server.hpp"
#include "tests/support/game/standalone_match.hpp"

namespace snake {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::IsEmpty;
using testing::SizeIs;

std::vector<json> lines_of(const Replay& replay) {
  std::vector<json> lines;
  std::istringstream file(replay.file());
  for (std::string line; std::getline(file, line);) lines.push_back(json::parse(line));
  return lines;
}

void crash(InMemoryServer& server, InMemoryClient& client) {
  const std::size_t deaths = client.all("died").size();
  server.tick();
  client.turn("up");
  server.tick_until([&] { return client.all("died").size() > deaths; });
}

/// Lists every cell that is in use, with what is on it.
std::set<std::string> picture(const Mirror& mirror) {
  std::set<std::string> cells;
  const auto add = [&](Cell cell, const std::string& what) { cells.insert(json{cell.x, cell.y, what}.dump()); };
  for (const Cell cell : mirror.food()) add(cell, "food");
  for (const Snake& snake : mirror.snakes()) {
    for (int i = 0; i < snake.body.size(); ++i) add(snake.body[i], json{snake.id, i}.dump());
  }
  add({mirror.bounds().x, mirror.bounds().y}, "corner");
  return cells;
}

TEST(Scores, ALifeCountsOnceHoweverItEnds) {
  InMemoryServer server(json{{"bots", 0}});
  crash(server, server.join({{"name", "Dies"}}));
  InMemoryClient& leaver = server.join({{"name", "Leaves"}});
  InMemoryClient& dropper = server.join({{"name", "Drops"}, {"mode", "classic"}});
  InMemoryClient& stayer = server.join({{"name", "Stays"}, {"mode", "relaxed"}});
  server.run_for(std::chrono::milliseconds(300));
  for (InMemoryClient* each : {&leaver, &dropper, &stayer}) each->go_straight();
  stayer.send_type("pause");
  leaver.leave();
  dropper.drop();
  server.tick_until([&] { return server.scores.size() == 3; });
  server.rooms.flush_records();
  server.rooms.flush_records();
  const auto named = [](const char* name) { return Field(&Score::name, name); };
  EXPECT_THAT(server.scores, ElementsAre(named("Dies"), named("Leaves"), named("Drops"), named("Stays")));
  EXPECT_EQ(server.scores.at(2).mode, "classic");
  EXPECT_EQ(server.scores.at(2).score, 5);
  EXPECT_THAT(server.replays, IsEmpty()) << "nobody moved in a recorded mode";
}

TEST(Scores, ALifeCountsWhenItsRoomFails) {
  InMemoryServer server;
  InMemoryClient& client = server.join();
  server.tick();
  client.go_straight();
  client.throws_on_update = true;
  server.tick();
  EXPECT_THAT(server.scores, SizeIs(1));
}

TEST(Scores, ALifeWithoutATurnDoesNotCount) {
  InMemoryServer server(json{{"bots", 0}});
  InMemoryClient& client = server.join();
  crash(server, client);
  client.send_type("spawn");
  server.tick_until([&] { return client.all("died").size() == 2; });
  EXPECT_THAT(server.scores, SizeIs(1));
}

TEST(Scores, CountUnderTheNameThatWasGivenAndAGeneratedNameIsTagged) {
  InMemoryServer server(json{{"bots", 0}});
  server.join({{"name", "Ann"}});
  crash(server, server.join({{"name", "Ann"}}));
  for (const char* owner : {"one", "one", "other"}) crash(server, server.join({{"key", key_of(owner)}}));
  ASSERT_THAT(server.scores, SizeIs(4));
  EXPECT_EQ(server.scores[0].name, "Ann");
  EXPECT_EQ(server.scores[0].tag, "");
  EXPECT_EQ(server.scores[1].name, server.scores[2].name);
  EXPECT_EQ(server.scores[1].tag, server.scores[2].tag);
  EXPECT_NE(server.scores[1].tag, server.scores[3].tag);
}

TEST(Ranks, AreRepeatedAfterAResumeUntilTheNextLife) {
  InMemoryServer server(json{{"mode", "classic"}});
  InMemoryClient& before = server.join();
  crash(server, before);
  before.drop();
  server.answer_ranks();
  InMemoryClient& after = server.resume(before);
  EXPECT_EQ(after.last("ranked")["tick"], before.last("died")["tick"]);
  after.send_type("spawn");
  server.tick();
  EXPECT_THAT(server.resume(after).all("ranked"), IsEmpty());
}

TEST(Ranks, OnlyASnakeThatAteSetsARecord) {
  InMemoryServer server(json{{"mode", "classic"}});
  InMemoryClient& client = server.join();
  crash(server, client);
  server.answer_ranks();
  ASSERT_EQ(client.last("ranked")["score"], 5);
  EXPECT_EQ(client.last("ranked")["day"]["record"], false);
  EXPECT_EQ(client.last("ranked")["all"]["record"], false);

  client.send_type("spawn");
  server.tick();
  client.go_straight();
  server.tick_until([&] { return client.play(), client.own()["body"].size() > 5; });
  server.tick_until([&] { return !client.alive(); });
  server.answer_ranks();
  EXPECT_EQ(client.last("ranked")["all"]["record"], true);
}

TEST(Ranks, AreSentAgainWhenTheRoundEndsToWhoeverWasOvertaken) {
  InMemoryServer server({{"mode", "royale"}, {"bots", 0}});
  InMemoryClient& early = server.join();
  InMemoryClient& winner = server.join();
  InMemoryClient& rival = server.join();
  server.tick_until([&] { return winner.phase() == "playing"; });
  early.go_straight();
  const auto others_play = [&] {
    winner.play();
    rival.play();
  };
  server.tick_until([&] { return others_play(), !early.alive(); });
  server.answer_ranks();
  ASSERT_EQ(early.last("ranked")["all"]["rank"], 1);
  server.tick_until([&] { return others_play(), winner.phase() == "result"; });
  server.answer_ranks();
  EXPECT_GT(early.last("ranked")["all"]["rank"], 1);
  EXPECT_EQ(early.last("ranked")["tick"], early.last("died")["tick"]);
}

TEST(Scores, NeitherABotNorAHostedRoomCounts) {
  InMemoryServer server;
  crash(server, server.join({{"mode", "classic"}, {"bot", true}}));
  crash(server, server.join(server.create_room({{"mode", "classic"}})));
  server.join({{"spectate", true}});
  server.tick(300);
  server.rooms.flush_records();
  EXPECT_THAT(server.scores, IsEmpty());
  EXPECT_THAT(server.replays, SizeIs(2));
}

TEST(Scores, ARoundsWinnerCountsAtTheResultAndLinksItsReplay) {
  InMemoryServer server({{"mode", "royale"}, {"bots", 0}});
  InMemoryClient& winner = server.join({{"name", "Wins"}});
  InMemoryClient& loser = server.join();
  server.tick_until([&] { return winner.phase() == "playing"; });
  winner.go_straight();
  loser.go_straight();
  loser.leave();
  server.tick();
  ASSERT_THAT(server.scores, SizeIs(2));
  EXPECT_EQ(server.scores.back().name, "Wins");
  EXPECT_EQ(winner.last("round").at("replay"), server.scores.back().replay);
  EXPECT_EQ(lines_of(server.replays.at(0)).back().at("winner").at("name"), "Wins");
  server.tick_until([&] { return winner.phase() == "lobby"; });
  EXPECT_THAT(server.scores, SizeIs(2));
}

TEST(Replays, EachLifeOfAOnePlayerGameIsOneWithoutTheWait) {
  InMemoryServer server(json{{"mode", "classic"}});
  InMemoryClient& client = server.join();
  server.tick(100);
  crash(server, client);
  client.send({{"type", "spawn"}});
  crash(server, client);

  ASSERT_THAT(server.replays, SizeIs(2));
  EXPECT_NE(server.replays[0].id, server.replays[1].id);
  EXPECT_EQ(client.last("died").at("replay"), server.replays[1].id);
  EXPECT_EQ(server.scores.at(1).replay, server.replays[1].id);
  const std::vector<json> lines = lines_of(server.replays[0]);
  EXPECT_LE(lines.size(), 5);
  EXPECT_EQ(lines.front().at("rules"), client.last("welcome").at("rules"));
  EXPECT_EQ(lines.back(), json({{"type", "end"}, {"tick", 102}, {"outcome", "died"}, {"score", 5}}));
  EXPECT_THAT(server.replays[0].file(), Not(testing::HasSubstr(client.last("welcome").at("room"))));
}

TEST(Replays, ARoundShowsAtEachTickWhatItsPlayersSaw) {
  InMemoryServer server;
  const json room = server.create_room({{"mode", "royale"}, {"bots", 6}});
  InMemoryClient& host = server.join(room);
  host.send({{"type", "start"}});
  server.tick_until([&] { return !server.replays.empty(); });

  const std::vector<json> lines = lines_of(server.replays[0]);
  Mirror seen;
  Mirror played;
  seen.apply_welcome(host.last("welcome"));
  played.apply_welcome(host.last("welcome"));
  auto line = lines.begin() + 1;
  for (const json& state : host.all("state")) {
    seen.apply_state(state);
    if (line->at("tick") == state.at("tick")) played.apply_delta(*line++);
    ASSERT_EQ(picture(played), picture(seen)) << "at tick " << seen.tick();
  }
  EXPECT_EQ(line->at("type"), "end");

  host.leave();
  const auto games = server.matchmaker.describe_room(room.at("room"), {}, server.now).status.games;
  EXPECT_THAT(games, ElementsAre(Field(&FinishedGame::replay, server.replays[0].id)));
}

TEST(Replays, HoldAllOfABoardThatNoViewDoesEvenIfEveryoneLeaves) {
  InMemoryServer server({{"mode", "royale"}, {"width", 200}, {"height", 200}, {"bots", 12}});
  InMemoryClient& client = server.join();
  server.tick(35);
  client.leave();
  const std::vector<json> lines = lines_of(server.replays.at(0));
  EXPECT_THAT(lines.at(1).at("snakes"), SizeIs(12));
  EXPECT_EQ(lines.at(1).at("view").at("width"), 200);
  EXPECT_EQ(lines.back().at("outcome"), "unfinished");
}

TEST(Replays, AreCutAtTheBoundForOneGameOrForOneAddress) {
  for (const Limits& limits : {Limits{.recording_bytes = 32 << 10}, Limits{.recording_kib_per_address = 16}}) {
    InMemoryServer server({{"mode", "classic"}, {"walls", "wrap"}, {"height", 200}}, 1, limits);
    InMemoryClient& client = server.connect("", {"203.0.113.1"});
    client.send({{"type", "join"}});
    server.tick();
    client.turn("right");
    server.tick(1000);
    client.leave();
    EXPECT_THAT(server.replays.at(0).lines.size(), testing::AllOf(testing::Gt(30 << 10), testing::Le(32 << 10)));
    EXPECT_EQ(lines_of(server.replays[0]).back().at("cut"), true);
    EXPECT_EQ(server.quotas.recording_kib.used(), 0);
  }
}

TEST(Replays, ALongOneIsKeptInBlocksAndLosesNoLine) {
  InMemoryServer server({{"mode", "classic"}, {"walls", "wrap"}, {"height", 200}});
  InMemoryClient& client = server.join({{"feed", "delta"}});
  server.tick();
  client.turn("right");
  constexpr int ticks = 5200;
  server.tick(ticks);
  client.leave();
  const Replay& replay = server.replays.at(0);
  EXPECT_THAT(replay.earlier_lines, SizeIs(1));
  const std::string file = replay.file();
  EXPECT_EQ(std::ranges::count(file, '\n'), ticks + 3);
  EXPECT_EQ(file.size() - file.find('\n') - 1, replay.size());
  EXPECT_LT(file.find(R"("whole":true)"), file.find(R"("tick":5000,)"));
}

/// No real round keeps sixteen snakes alive for so long. An arena replaces the dead, so it stands for the worst case.
TEST(Replays, ThreeMinutesOfSixteenSnakesTakeUnder200KB) {
  StandaloneMatch game(read_settings({{"width", 40}, {"height", 40}, {"bots", 16}}, default_limits.flag_settings), 1);
  Match& match = game.match;
  FeedWorkspace workspace;
  Feed feed = match.make_feed(workspace);
  Quota memory(default_limits.recording_kib, 0);
  Recording recording("id", match, memory, {}, default_limits);
  while (match.tick() < 1800) {
    feed.advance(match.advance());
    recording.add_tick(feed, match.board());
  }
  const std::string file = std::move(recording).finish(match.tick(), {}, {}).file();
  EXPECT_EQ(std::ranges::count(file, '\n'), 1802);
  RecordProperty("bytes", static_cast<int>(gzip(file).size()));
  EXPECT_LT(gzip(file).size(), 200'000);
}

}  // namespace
}  // namespace snake

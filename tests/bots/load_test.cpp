#include <csignal>
#include <gmock/gmock.h>

#include "tests/server/client.hpp"

namespace snake::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

/// A small board, so that bots soon die, and any player sees it all.
const std::vector<std::string> crowded{"--width", "20", "--height", "20", "--bots", "0", "--tick-ms", "10"};

Process start_load(const bots::Url& url, const std::string& players, const std::string& seconds,
                   std::vector<std::string> flags = {}) {
  flags.insert(flags.begin(),
               {"load", "--url", "ws://" + url.authority() + url.target(), "--players", players, "--seconds", seconds});
  return {SNAKE_BOTS, {.arguments = flags}};
}

void watch_until_one_respawns(const Server& server) {
  Client watcher(server.url());
  const json own_id = watcher.join().at("id");
  std::map<int, std::int64_t> last_seen;
  watcher.next("state", [&](const json& state) {
    const std::int64_t tick = state.at("tick");
    for (const json& snake : state.at("snakes")) {
      EXPECT_EQ(snake.value("bot", false), snake.at("id") != own_id);
      const std::int64_t before = std::exchange(last_seen[snake.at("id")], tick);
      if (before != 0 && before < tick - 1) return true;
    }
    return false;
  });
}

TEST(Load, BotsPlayAndRespawnUntilInterrupted) {
  const Server server(crowded);
  Process load = start_load(server.url(), "8", "600");
  load.wait_for_output("8/8 playing");
  watch_until_one_respawns(server);
  load.signal(SIGINT);

  const Exit exit = load.wait();
  EXPECT_EQ(exit.status, 0) << exit;
  for (const char* row : {"players connected +8 of 8", "gaps +median", "turn to ack +median",
                          "[1-9][0-9]* bytes an update", "turns +[1-9]", "deaths +[1-9]", "failures +none"}) {
    EXPECT_THAT(exit.out, ContainsRegex(row));
  }
}

TEST(Load, EndsOnTimeAndCountsTheRefused) {
  const Server server({"--max-players", "3"});
  Client player(server.url());
  bots::Url url = server.url();
  url.room = player.join().at("room");

  const Exit exit = start_load(url, "5", "2").wait();
  EXPECT_EQ(exit.status, 0) << exit;
  EXPECT_THAT(exit.out, HasSubstr("2 of 5"));
  EXPECT_THAT(exit.out, HasSubstr("room_full (3)"));
}

TEST(Load, BlindBotsOnSeveralThreadsTakeEitherFeed) {
  const Server server({"--width", "100", "--height", "100", "--bots", "0", "--max-players", "70"});
  for (const char* feed : {"delta", " Full"}) {
    const Exit exit =
        start_load(server.url(), "70", "1", {"--blind", "--threads", "3", "--feed", feed, "--json"}).wait();
    ASSERT_EQ(exit.status, 0) << exit;
    const json report = json::parse(exit.out);
    EXPECT_EQ(report.at("connected"), 70);
    EXPECT_EQ(report.at("failures"), json::object());
    EXPECT_GT(report.at("turns"), 0);
    EXPECT_GT(report.at("snakes_in_view"), 1);
    EXPECT_TRUE(report.at("ack_ms").contains("p99"));
  }
}

// Under ThreadSanitizer a race in either program changes its exit status.
TEST(Threads, ShareRoomsAndConnectionsUnderLoad) {
  Server server(
      {"--node", "a", "--threads", "4", "--width", "100", "--height", "100", "--bots", "0", "--max-players", "20"});
  Process quick = start_load(server.url(), "60", "2", {"--blind", "--threads", "2", "--max-failures", "0"});
  Process hosted = start_load(server.url(), "8", "2", {"--rooms", "4", "--threads", "2", "--max-failures", "0"});
  // Each connection lands on the next thread, so this place moves between them.
  const json welcome = Client(server.url()).join({{"mode", "royale"}});
  for (int i = 0; i < 8; ++i) {
    Client back(server.url());
    EXPECT_EQ(back.join({{"resume", welcome.at("resume")}}).at("id"), welcome.at("id"));
    back.next("state");
    EXPECT_EQ(server.fetch({.target = "/api/rooms"}).status, 200);
  }
  // The store's thread answers this player, and these requests.
  Client person(server.url());
  person.join({{"mode", "classic"}});
  person.next_own_snake();
  person.send(R"({"type":"turn","dir":"up"})");
  EXPECT_EQ(server.status_of("/api/replays/" + person.next("died").at("replay").get<std::string>()), 200);
  person.next("ranked");
  EXPECT_EQ(server.status_of("/api/scores"), 200);
  for (Process* load : {&quick, &hosted}) {
    const Exit exit = load->wait();
    EXPECT_EQ(exit.status, 0) << exit;
  }

  Process cut_short = start_load(server.url(), "20", "600", {"--blind"});
  cut_short.wait_for_output("20/20 playing");
  server.signal(SIGTERM);
  const Exit exit = server.wait();
  EXPECT_EQ(exit.status, 0) << exit;
}

TEST(Load, FillsTheRoomsThatItMakes) {
  // Quick play would put all seven in its one room, and none of the rooms made has more than three places.
  const Server server;
  const Exit exit = start_load(server.url(), "7", "1", {"--rooms", "3", "--json"}).wait();
  const json report = json::parse(exit.out);
  EXPECT_EQ(report.at("connected"), 7);
  EXPECT_GT(report.at("snakes_in_view"), 0);
  EXPECT_LE(report.at("snakes_in_view"), 3);
}

TEST(Load, FreesItsPlacesAndFailsOnAMissedThreshold) {
  const Server server;
  const json room =
      json::parse(server.fetch({.method = "POST", .target = "/api/rooms", .body = R"({"max_players":2})"}).body);
  const std::string code = room.at("code");
  const Exit over = start_load(server.url(), "3", "1", {"--room", code, "--max-failures", "0"}).wait();
  EXPECT_EQ(over.status, 2) << over;
  EXPECT_THAT(over.err, HasSubstr("--max-failures 0: there were 1"));
  const Exit within = start_load(server.url(), "2", "1", {"--room", code, "--max-failures", "0"}).wait();
  EXPECT_EQ(within.status, 0) << within;
}

TEST(Load, SaysWhenTheFileLimitIsTooLow) {
  const Server server;
  const std::string script = R"(ulimit -n 64 && exec "$0" load --players 100 --url "$1")";
  const Exit exit = Process("/bin/sh", {.arguments = {"-c", script, SNAKE_BOTS, server.url().authority()}}).wait();
  EXPECT_TRUE(exit.complains_of("the limit is 64")) << exit;
}

TEST(Load, EndsWhenTheServerStopsAndSaysWhy) {
  Server server(crowded);
  Process load = start_load(server.url(), "8", "600");
  watch_until_one_respawns(server);
  server.signal(SIGTERM);

  const Exit exit = load.wait();
  EXPECT_THAT(exit.out, HasSubstr("0 of 8"));
  EXPECT_THAT(exit.out, HasSubstr("closed with code 1001 (8)"));
}

TEST(Load, NoServerOrAWrongPathGetsOneLine) {
  Server server;
  bots::Url wrong = server.url();
  wrong.path = "/nowhere";
  const Exit refused = start_load(wrong, "3", "600").wait();
  EXPECT_TRUE(refused.complains_of("HTTP 404 (3)")) << refused;

  server.signal(SIGTERM);
  server.wait();
  const Exit gone = start_load(server.url(), "3", "600").wait();
  EXPECT_TRUE(gone.complains_of("cannot connect")) << gone;
}

TEST(Load, ABadValueGetsOneLineThatNamesTheFlag) {
  const Server server;
  for (const char* bad : {"0", "-1", "1.5", "many", "99999999999"}) {
    EXPECT_TRUE(start_load(server.url(), bad, "1").wait().complains_of("--players")) << bad;
    EXPECT_TRUE(start_load(server.url(), "1", bad).wait().complains_of("--seconds")) << bad;
  }
  for (const char* flag : {"--ramp", "--feed", "--rooms", "--threads", "--min-rate", "--max-gap", "--max-ack"}) {
    for (const char* bad : {"-1", "nan", " "}) {
      EXPECT_TRUE(start_load(server.url(), "1", "1", {flag, bad}).wait().complains_of(flag)) << flag << bad;
    }
  }
  EXPECT_TRUE(start_load(server.url(), "200", "1", {"--rooms", "2"}).wait().complains_of("at least 4"));
}

TEST(Load, TheProgramExplainsItself) {
  EXPECT_TRUE(Process(SNAKE_BOTS, {}).wait().complains_of("snake-bots load"));
  EXPECT_THAT(Process(SNAKE_BOTS, {.arguments = {"load", "--help"}}).wait().out, HasSubstr("Example:"));
  EXPECT_EQ(Process(SNAKE_BOTS, {.arguments = {"--version"}}).wait().out, "snake-bots " SNAKE_VERSION "\n");
}

}  // namespace
}  // namespace snake::test

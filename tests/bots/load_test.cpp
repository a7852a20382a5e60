#include <csignal>
#include <gmock/gmock.h>

#include "tests/server/client.hpp"

namespace snake::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

/// A small board, so that bots soon die, and any player sees it all.
const std::vector<std::string> crowded{"--width", "20", "--height", "20", "--bots", "0", "--tick-ms", "10"};

Process start_load(const bots::Url& url, const std::string& players, const std::string& seconds) {
  return {SNAKE_BOTS,
          {.arguments = {"load", "--url", "ws://" + url.authority() + url.target(), "--players", players, "--seconds",
                         seconds}}};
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
  watch_until_one_respawns(server);
  load.signal(SIGINT);

  const Exit exit = load.wait();
  EXPECT_EQ(exit.status, 0) << exit;
  for (const char* row : {"players connected +8 of 8", "gaps +median", "received +[1-9]", "turns +[1-9]",
                          "deaths +[1-9]", "errors +none"}) {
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
}

TEST(Load, TheProgramExplainsItself) {
  EXPECT_TRUE(Process(SNAKE_BOTS, {}).wait().complains_of("snake-bots load"));
  EXPECT_THAT(Process(SNAKE_BOTS, {.arguments = {"load", "--help"}}).wait().out, HasSubstr("Example:"));
  EXPECT_EQ(Process(SNAKE_BOTS, {.arguments = {"--version"}}).wait().out, "snake-bots " SNAKE_VERSION "\n");
}

}  // namespace
}  // namespace snake::test

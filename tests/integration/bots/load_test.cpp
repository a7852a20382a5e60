#include <csignal>
#include <gmock/gmock.h>

#include "tests/support/test_client.hpp"
#include "tests/support/test_server.hpp"

namespace snake::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

/// On this board bots soon die, and every player sees all of it.
const std::vector<std::string> small_board{"--width", "20", "--height", "20", "--bots", "0", "--tick-ms", "10"};

Process start_load(const std::string& address, const std::string& players, const std::string& seconds,
                   std::vector<std::string> flags = {}) {
  flags.insert(flags.begin(), {"load", "--url", "ws://" + address, "--players", players, "--seconds", seconds});
  return {SNAKE_BOTS, {.arguments = flags}};
}

/// Ends a run with --json once its progress lines show that each bot has had a few updates since the ramp.
json report_after_some_updates(Process& load) {
  load.wait_until("some measured updates", [&] {
    const std::string progress = load.log();
    const std::string before_rate = " playing  ";
    double updates = 0;
    for (auto at = progress.find("Measuring"); (at = progress.find(before_rate, at)) != std::string::npos;) {
      at += before_rate.size();
      updates += std::stod(progress.substr(at));
    }
    return updates >= 4;
  });
  load.signal(SIGINT);
  const ProcessResult result = load.wait();
  EXPECT_EQ(result.status, 0) << result;
  return json::parse(result.out);
}

void watch_until_one_respawns(const TestServer& server) {
  TestClient watcher(server.port());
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

TEST(LoadCommand, BotsPlayAndRespawnUntilInterrupted) {
  const TestServer server(small_board);
  Process load = start_load(server.authority(), "8", "600");
  load.wait_for_output("Measuring");
  watch_until_one_respawns(server);
  load.wait_for_output("8/8 playing");
  load.signal(SIGINT);

  const ProcessResult result = load.wait();
  EXPECT_EQ(result.status, 0) << result;
  for (const char* row : {"players connected +8 of 8", "gaps +median", "turn to ack +median",
                          "[1-9][0-9]* bytes an update", "turns +[1-9]", "deaths +[1-9]", "failures +none"}) {
    EXPECT_THAT(result.out, ContainsRegex(row));
  }
}

TEST(LoadCommand, EndsOnTimeAndCountsTheRefused) {
  const TestServer server({"--max-players", "3"});
  TestClient player(server.port());
  const std::string room = player.join().at("room");

  const ProcessResult result = start_load(server.authority() + "/ws?room=" + room, "5", "1").wait();
  EXPECT_EQ(result.status, 0) << result;
  EXPECT_THAT(result.out, HasSubstr("2 of 5"));
  EXPECT_THAT(result.out, HasSubstr("room_full (3 times)"));
}

TEST(LoadCommand, BlindBotsOnSeveralThreadsTakeEitherFeed) {
  for (const char* feed : {"delta", " Full"}) {
    const TestServer server({"--width", "100", "--height", "100", "--bots", "0", "--max-players", "70"});
    Process load = start_load(server.authority(), "70", "600", {"--blind", "--threads", "3", "--feed", feed, "--json"});
    const json report = report_after_some_updates(load);
    EXPECT_EQ(report.at("connected"), 70);
    EXPECT_EQ(report.at("failures"), json::object());
    EXPECT_GT(report.at("turns"), 0);
    EXPECT_GT(report.at("snakes_in_view"), 1);
    EXPECT_TRUE(report.at("ack_ms").contains("p99"));
  }
}

// Under ThreadSanitizer a race in either program changes its exit status.
TEST(Threads, ShareRoomsAndConnectionsUnderLoad) {
  TestServer server(
      {"--node", "a", "--threads", "4", "--width", "100", "--height", "100", "--bots", "0", "--max-players", "20"});
  Process quick = start_load(server.authority(), "60", "2", {"--blind", "--threads", "2", "--max-failures", "0"});
  Process hosted = start_load(server.authority(), "8", "2", {"--rooms", "4", "--threads", "2", "--max-failures", "0"});
  // Each connection lands on the next thread, so this player is served by each thread in turn.
  const json welcome = TestClient(server.port()).join({{"mode", "royale"}});
  for (int i = 0; i < 8; ++i) {
    TestClient back(server.port());
    EXPECT_EQ(back.join({{"resume", welcome.at("resume")}}).at("id"), welcome.at("id"));
    back.next("state");
    EXPECT_EQ(server.fetch({.target = "/api/rooms"}).status, 200);
  }
  // The store's thread answers this player, and these requests.
  TestClient person(server.port());
  person.join({{"mode", "classic"}});
  person.next_own_snake();
  person.send(R"({"type":"turn","dir":"up"})");
  EXPECT_EQ(server.status_of("/api/replays/" + person.next("died").at("replay").get<std::string>()), 200);
  person.next("ranked");
  EXPECT_EQ(server.status_of("/api/scores"), 200);
  for (Process* load : {&quick, &hosted}) {
    const ProcessResult result = load->wait();
    EXPECT_EQ(result.status, 0) << result;
  }

  server.wait_until_ready();
  Process cut_short = start_load(server.authority(), "20", "600", {"--blind"});
  cut_short.wait_for_output("20/20 playing");
  server.signal(SIGTERM);
  const ProcessResult result = server.wait();
  EXPECT_EQ(result.status, 0) << result;
}

TEST(LoadCommand, FillsTheRoomsThatItMakes) {
  // Quick play would put all seven in its one room, and none of the rooms made has more than three seats.
  const TestServer server;
  Process load = start_load(server.authority(), "7", "600", {"--rooms", "3", "--json"});
  const json report = report_after_some_updates(load);
  EXPECT_EQ(report.at("connected"), 7);
  EXPECT_GT(report.at("snakes_in_view"), 0);
  EXPECT_LE(report.at("snakes_in_view"), 3);
}

TEST(LoadCommand, FreesItsSeatsAndFailsOnAMissedThreshold) {
  const TestServer server;
  const std::string code = server.create_room(R"({"max_players":2})");
  const ProcessResult over = start_load(server.authority(), "3", "1", {"--room", code, "--max-failures", "0"}).wait();
  EXPECT_EQ(over.status, 2) << over;
  EXPECT_THAT(over.err, HasSubstr("--max-failures 0: there were 1"));
  const ProcessResult within = start_load(server.authority(), "2", "1", {"--room", code, "--max-failures", "0"}).wait();
  EXPECT_EQ(within.status, 0) << within;
}

/// The thresholds here do not depend on the machine's speed.
ProcessResult search_limit(const TestServer& server, const std::string& players, std::vector<std::string> flags) {
  flags.insert(flags.end(), {"--find-limit", "--blind", "--min-rate", "0"});
  return start_load(server.authority(), players, "1", flags).wait();
}

TEST(LoadCommand, FindsHowManyPlayersARoomHolds) {
  const TestServer server;
  const std::string code = server.create_room(R"({"max_players":3})");
  const ProcessResult result = search_limit(server, "3", {"--room", code, "--up-to", "4", "--json"});
  EXPECT_EQ(result.status, 0) << result;
  const json found = json::parse(result.out);
  EXPECT_EQ(found.at("limit"), 3);
  EXPECT_EQ(found.at("missed_at"), 4);
  EXPECT_EQ(found.at("runs").at(1).at("missed").at(0), "the target of no failures: there were 1");
  EXPECT_EQ(found.at("runs").at(1).at("failures"), json({{"room_full", 1}}));
}

TEST(LoadCommand, ASearchThatMissesNothingOrIsInterruptedClaimsNoLimit) {
  const TestServer server;
  EXPECT_THAT(search_limit(server, "40", {"--up-to", "2"}).out, HasSubstr("holds at least 2 players"));

  Process load = start_load(server.authority(), "2", "600", {"--find-limit"});
  load.wait_for_output("Measuring");
  load.signal(SIGINT);
  const ProcessResult result = load.wait();
  EXPECT_EQ(result.status, 2) << result;
  EXPECT_THAT(result.out, HasSubstr("No run met the thresholds.\nThe search was interrupted."));
}

TEST(LoadCommand, RefusesFlagsThatCannotWorkBeforeItRuns) {
  const TestServer server;
  const auto run = [&](const std::vector<std::string>& flags) {
    return start_load(server.authority(), "1", "600", flags).wait();
  };
  EXPECT_TRUE(run({"--report", "/no/such/folder/a.html"}).failed_with("--report cannot write"));
  EXPECT_TRUE(run({"--up-to", "5"}).failed_with("goes with --find-limit"));
  EXPECT_TRUE(run({"--find-limit", "--up-to", "0"}).failed_with("--up-to"));
  EXPECT_TRUE(run({"--find-limit", "--rooms", "1"}).failed_with("--rooms"));
}

TEST(LoadCommand, SaysWhenTheFileLimitIsTooLow) {
  const TestServer server;
  const std::string script = R"(ulimit -n 64 && exec "$0" load --players 100 --url "$1")";
  const ProcessResult result = Process("/bin/sh", {.arguments = {"-c", script, SNAKE_BOTS, server.authority()}}).wait();
  EXPECT_TRUE(result.failed_with("the limit is 64")) << result;
}

TEST(LoadCommand, EndsWhenTheServerStopsAndSaysWhy) {
  TestServer server(small_board);
  Process load = start_load(server.authority(), "8", "600");
  load.wait_for_output("Measuring");
  watch_until_one_respawns(server);
  server.signal(SIGTERM);

  const ProcessResult result = load.wait();
  EXPECT_THAT(result.out, HasSubstr("0 of 8"));
  EXPECT_THAT(result.out, HasSubstr("closed with code 1001 (8 times)"));
}

TEST(LoadCommand, NoServerOrAWrongPathGetsOneLine) {
  TestServer server;
  const ProcessResult refused = start_load(server.authority() + "/nowhere", "3", "600").wait();
  EXPECT_TRUE(refused.failed_with("HTTP 404 (3 times)")) << refused;
  EXPECT_THAT(refused.err, testing::Not(HasSubstr("Check that")));

  server.signal(SIGTERM);
  server.wait();
  const ProcessResult gone = start_load(server.authority(), "3", "600").wait();
  EXPECT_TRUE(gone.failed_with("cannot connect")) << gone;
  EXPECT_THAT(gone.err, HasSubstr("Check that snake-server runs there"));
}

TEST(LoadCommand, ABadValueGetsOneLineThatNamesTheFlag) {
  const TestServer server;
  for (const char* bad : {"0", "-1", "1.5", "many", "99999999999"}) {
    EXPECT_TRUE(start_load(server.authority(), bad, "1").wait().failed_with("--players")) << bad;
    EXPECT_TRUE(start_load(server.authority(), "1", bad).wait().failed_with("--seconds")) << bad;
  }
  for (const char* flag : {"--ramp", "--feed", "--rooms", "--threads", "--min-rate", "--max-gap", "--max-ack"}) {
    for (const char* bad : {"-1", "nan", " "}) {
      EXPECT_TRUE(start_load(server.authority(), "1", "1", {flag, bad}).wait().failed_with(flag)) << flag << bad;
    }
  }
  EXPECT_TRUE(start_load(server.authority(), "200", "1", {"--rooms", "2"}).wait().failed_with("at least 4"));
}

TEST(LoadCommand, TheProgramExplainsItself) {
  EXPECT_TRUE(Process(SNAKE_BOTS, {}).wait().failed_with("snake-bots load"));
  EXPECT_THAT(Process(SNAKE_BOTS, {.arguments = {"load", "--help"}}).wait().out, HasSubstr("Example:"));
  EXPECT_EQ(Process(SNAKE_BOTS, {.arguments = {"--version"}}).wait().out, "snake-bots " SNAKE_VERSION "\n");
}

}  // namespace
}  // namespace snake::test

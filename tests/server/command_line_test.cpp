#include <csignal>
#include <gmock/gmock.h>

#include "tests/server/client.hpp"

namespace snake::test {
namespace {

using testing::HasSubstr;

json rules_of(const Server& server) { return Client(server.url()).join().at("rules"); }

TEST(Flags, SetTheRules) {
  const json rules = rules_of(Server({"--width", "33", "--height", "21", "--walls", "Wrap", "--tick-ms", "40"}));
  EXPECT_EQ(rules.at("mode"), "arena");
  EXPECT_EQ(rules.at("width"), 33);
  EXPECT_EQ(rules.at("height"), 21);
  EXPECT_EQ(rules.at("walls"), "wrap");
  EXPECT_EQ(rules.at("tick_ms"), 40);
}

TEST(Flags, WinOverVariablesWhichWinOverDefaults) {
  const json rules = rules_of(Server({"--width", "33"}, {"SNAKE_WIDTH=50", "SNAKE_TICK_MS=40"}));
  EXPECT_EQ(rules.at("width"), 33);
  EXPECT_EQ(rules.at("tick_ms"), 40);
  EXPECT_EQ(rules.at("height"), 80);
}

TEST(Flags, ABadValueGetsOneLineThatNamesTheSetting) {
  struct Case {
    Command command;
    std::string_view setting;
  };
  const std::vector<Case> cases{
      {{.arguments = {"--width", "4"}}, "width"},
      {{.arguments = {"--height", "4097"}}, "height"},
      {{.arguments = {"--width", "wide"}}, "width"},
      {{.arguments = {"--tick-ms", "9"}}, "tick"},
      {{.arguments = {"--walls", "soft"}}, "walls"},
      {{.arguments = {"--bots", "-1"}}, "bots"},
      {{.arguments = {"--max-players", "0"}}, "players"},
      {{.arguments = {"--port", "65536"}}, "port"},
      {{.arguments = {"--colour"}}, "colour"},
      {{.environment = {"SNAKE_WIDTH=4"}}, "width"},
      {{.environment = {"SNAKE_TICK_MS=fast"}}, "tick"},
  };
  for (auto [command, setting] : cases) {
    command.environment.emplace_back("SNAKE_PORT=0");
    const Exit exit = run_server(command);
    EXPECT_TRUE(exit.complains_of(setting)) << setting << ": " << exit;
  }
}

TEST(Flags, HelpAndVersionSucceed) {
  const Exit help = run_server({.arguments = {"--help"}});
  EXPECT_EQ(help.status, 0);
  for (const char* words : {"--port", "--tick-ms", "--allow-origin", "SNAKE_", "step"})
    EXPECT_THAT(help.out, HasSubstr(words));

  const Exit version = run_server({.arguments = {"--version"}});
  EXPECT_EQ(version.status, 0);
  EXPECT_THAT(version.out, HasSubstr(SNAKE_VERSION));
}

TEST(Start, ABusyPortGetsOneLineThatNamesIt) {
  const Server first;
  const std::string port = std::to_string(first.url().port);
  const Exit exit = run_server({.arguments = {"--port", port}});
  EXPECT_TRUE(exit.complains_of(port)) << exit;
}

TEST(Stop, ASignalClosesEveryConnectionAndExitsCleanly) {
  for (const int signal : {SIGINT, SIGTERM}) {
    Server server;
    Client player(server.url());
    Client visitor(server.url());
    player.join();

    server.signal(signal);
    EXPECT_EQ(player.wait_for_end().close_code, 1001);
    EXPECT_EQ(visitor.wait_for_end().close_code, 1001);
    EXPECT_EQ(server.wait().status, 0);
  }
}

const std::string position =
    R"({"rules":{"width":5,"height":5,"walls":"solid"},"snakes":[{"id":1,"body":[[1,0],[0,0]],"dir":"right","turn":"down"}],"food":[[1,1]]})";

TEST(StepCommand, AnswersAPositionOnStandardInput) {
  const Exit exit = run_server({.arguments = {"step"}, .input = "\r\n" + position + "\r\n"});
  ASSERT_EQ(exit.status, 0) << exit;
  EXPECT_EQ(json::parse(exit.out),
            json::parse(R"({"snakes":[{"id":1,"body":[[1,1],[1,0]],"dir":"down","grow":1}],"food":[],"deaths":[]})"));
}

TEST(StepCommand, AnImpossiblePositionGetsItsLineNumberAndStatusOne) {
  const std::string gap =
      R"({"rules":{"width":5,"height":5,"walls":"solid"},"snakes":[{"id":1,"body":[[3,0],[0,0]],"dir":"right"}],"food":[]})";
  const Exit exit = run_server({.arguments = {"step"}, .input = position + "\n\n" + gap + "\n"});
  EXPECT_EQ(exit.status, 1);
  EXPECT_TRUE(exit.complains_of("line 3")) << exit;
}

}  // namespace
}  // namespace snake::test

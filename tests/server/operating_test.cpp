#include <csignal>
#include <gmock/gmock.h>
#include <sstream>

#include "tests/server/client.hpp"

namespace snake::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;

std::vector<std::string> lines_of(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

std::string stop_and_read_log(Server& server) {
  server.signal(SIGTERM);
  const Exit exit = server.wait();
  EXPECT_EQ(exit.status, 0) << exit;
  return exit.err;
}

TEST(Headers, ThePageHasAStrictPolicyAndNothingIsSniffed) {
  const Server server;
  EXPECT_THAT(server.fetch({}).headers.at("content-security-policy"),
              AllOf(testing::ContainsRegex("default-src '(none|self)'"), HasSubstr("base-uri"),
                    Not(HasSubstr("unsafe-")), Not(HasSubstr("*"))));
  for (const char* target : {"/", "/api/rooms", "/metrics", "/nowhere"}) {
    EXPECT_EQ(server.fetch({.target = target}).headers.at("x-content-type-options"), "nosniff") << target;
  }
}

const std::string hostile_name = "\"}\n\x1b[2J{}%n\\";
const std::string quoted_name = R"("\"}[2J{}%n\\")";

/// Plays at debug level with every secret that there is, and checks that none is logged.
std::vector<std::string> log_of_a_hostile_visit(std::vector<std::string> environment) {
  Server server({"--log-level", "debug"}, std::move(environment));
  const json made = json::parse(server.fetch({"POST", "/api/rooms"}).body);
  bots::Url url = server.url();
  url.room = made.at("code");
  const std::string token = Client(url).join({{"name", hostile_name}, {"host", made.at("host")}}).at("resume");
  Client back(url);
  EXPECT_EQ(back.join({{"resume", token}}).at("type"), "welcome");
  back.close();
  const json in_public = Client(server.url()).join({{"name", hostile_name}});  // Only public rooms' joins are logged.
  const std::string public_token = in_public.at("resume");
  EXPECT_EQ(Client(url, {.headers = {{"Origin", "\"}\t{}\xff"}}}).wait_for_end().http_status, 403);

  const std::string log = stop_and_read_log(server);
  for (const std::string& secret :
       {url.room, token.substr(token.find('.') + 1), made.at("host").get<std::string>(),
        in_public.at("room").get<std::string>(), public_token.substr(public_token.find('.') + 1)}) {
    EXPECT_THAT(log, Not(HasSubstr(secret)));
  }
  EXPECT_EQ(log.find_first_of("\x1b\t\xff"), std::string::npos) << log;
  return lines_of(log);
}

TEST(Log, AHostileNameStaysTextAndNoSecretIsWritten) {
  const auto lines = log_of_a_hostile_visit({});
  EXPECT_THAT(lines, Contains(HasSubstr(quoted_name)));
  EXPECT_THAT(lines, testing::Each(testing::ContainsRegex("^[-0-9]+T[:.0-9]+Z (debug|info|warn)")));
}

TEST(Log, InJsonEachLineIsOneObject) {
  std::vector<std::string> messages;
  for (const std::string& line : log_of_a_hostile_visit({"SNAKE_LOG_JSON=true"})) {
    const json entry = json::parse(line);
    EXPECT_TRUE(entry.size() == 3 && entry.contains("time") && entry.contains("level")) << line;
    messages.push_back(entry.at("message"));
  }
  EXPECT_THAT(messages, Contains(HasSubstr(quoted_name)));
}

TEST(Log, OneKindOfLineComesTenTimesAndThenOnceASecond) {
  Server server;
  const auto offend = [&] {
    EXPECT_EQ(server.fetch({"POST", "/api/rooms", {{"Origin", "https://other.example"}}}).status, 403);
  };
  const auto start = bots::Clock::now();
  server.wait_until("a count of the lines left out", [&] {
    offend();
    return server.log().find("left out") != std::string::npos;
  });
  const auto seconds = std::chrono::ceil<std::chrono::seconds>(bots::Clock::now() - start).count();
  const auto lines = std::ranges::count_if(lines_of(stop_and_read_log(server)), [](const std::string& line) {
    return line.find("other.example") != std::string::npos;
  });
  EXPECT_GT(lines, 10);
  EXPECT_LE(lines, 10 + seconds);
}

TEST(Metrics, CountWhatHappenedAndNameNobody) {
  const Server server({"--trusted-proxy", "127.0.0.1"});
  const std::string code = json::parse(server.fetch({"POST", "/api/rooms"}).body).at("code");
  const double rooms = server.metric("snake_rooms");
  Client player(server.url(), {.headers = from("203.0.113.7")});
  const std::string join = json{{"type", "join"}, {"room", code}, {"name", "Zanzibar"}}.dump();
  const std::string nonsense = R"({"type":"Zanzibar"})";
  player.send(join);
  const std::size_t state_bytes = player.next("state").dump().size();
  player.send(nonsense);
  player.next("error");

  server.wait_for_metric("snake_connections", 1);
  server.wait_for_metric("snake_players", 1);
  server.wait_for_metric(R"(snake_refusals_total{reason="bad_message"})", 1);
  const auto wait_for_at_least = [&](const std::string& series, std::size_t least) {
    server.wait_until(series, [&] { return server.metric(series) >= static_cast<double>(least); });
  };
  wait_for_at_least("snake_received_bytes_total", join.size() + nonsense.size());
  wait_for_at_least("snake_sent_bytes_total", state_bytes);
  wait_for_at_least("snake_tick_seconds_count", 1);
  wait_for_at_least("snake_tick_lateness_seconds_count", 1);
  EXPECT_EQ(server.metric("snake_overloaded"), 0);
  EXPECT_THAT(server.fetch({.target = "/metrics"}).body,
              AllOf(Not(HasSubstr(code)), Not(HasSubstr("Zanzibar")), Not(HasSubstr("203.0.113"))));

  player.close();
  server.wait_for_metric(R"(snake_closes_total{reason="left"})", 1);
  server.wait_for_metric("snake_players", 0);
  Client(server.url()).join({{"room", code}});
  server.wait_for_metric(R"(snake_closes_total{reason="dropped"})", 1);
  server.wait_for_metric("snake_connections", 0);
  server.wait_for_metric("snake_players", 1);
  EXPECT_EQ(server.fetch({"POST", "/api/rooms"}).status, 201);
  server.wait_for_metric("snake_rooms", rooms + 1);
}

TEST(Stop, TellsThePlayersAndDoesNotWaitForStalledClients) {
  Server server({"--width", "64", "--height", "64", "--bots", "30", "--tick-ms", "10"});
  Client stalled(server.url(), {.receive_buffer_bytes = 4096});
  stalled.join();
  stalled.set_reading(false);
  server.wait_until("a full buffer", [&] { return server.metric("snake_skipped_updates_total") > 0; });
  RawClient half_sent(server.url());
  half_sent.send("GET / HT");
  Client player(server.url());
  ASSERT_EQ(player.join({{"mode", "classic"}}).at("type"), "welcome");

  server.signal(SIGTERM);
  player.next("stopping");
  EXPECT_EQ(player.wait_for_end().close_code, 1001);
  EXPECT_EQ(server.wait().status, 0);
}

}  // namespace
}  // namespace snake::test

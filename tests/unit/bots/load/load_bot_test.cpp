#include "bots/load/load_bot.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "bots/load/report_format.hpp"
#include "tests/support/sample_messages.hpp"

namespace snake::bots {
namespace {

using namespace std::chrono_literals;
using nlohmann::json;
using testing::ElementsAre;
using testing::Pair;
using Action = LoadBot::Reply::Action;

constexpr Clock::time_point start;

class SteeringBot : public testing::Test {
 protected:
  LoadReport report;
  LoadBot bot{{.number = 1}, report};
};

TEST_F(SteeringBot, TurnsFromAWallAndWaitsForTheAck) {
  bot.on_message(welcome().dump(), start);
  json cornered = state({936, 0, 64, 64}, R"({"snakes":[{"id":7,"body":[[999,0],[998,0]],"dir":"right","length":2}]})");
  EXPECT_EQ(bot.on_message(cornered.dump(), start).message, R"({"type":"turn","dir":"down","seq":1})");
  EXPECT_EQ(bot.on_message(cornered.dump(), start).action, Action::nothing);
  cornered["ack"] = 1;
  EXPECT_EQ(bot.on_message(cornered.dump(), start).message, R"({"type":"turn","dir":"down","seq":2})");
}

TEST_F(SteeringBot, RespawnsAndIgnoresTypesItDoesNotKnow) {
  bot.on_message(welcome().dump(), start);
  EXPECT_EQ(bot.on_message(R"({"type":"fireworks"})", start).action, Action::nothing);
  EXPECT_EQ(bot.on_message(R"({"type":"died"})", start).message, R"({"type":"spawn"})");
  EXPECT_EQ(report.measurements.deaths, 1);
  EXPECT_TRUE(report.failures.empty());
}

TEST_F(SteeringBot, TellsAFullServerFromTheLimitsForOneAddress) {
  bot.on_message(R"({"type":"error","code":"server_full","message":"the server is\u001b busy"})", start);
  EXPECT_EQ(format_failures(report), R"(server_full (once), "the server is? busy")");
  EXPECT_FALSE(met_address_limit(report));
  bot.on_message(R"({"type":"limited","what":"updates"})", start);
  EXPECT_TRUE(met_address_limit(report));
}

TEST(LoadPersona, OnlyABotSaysThatItIsOneAndOnlyAPagePromisesAHeartbeat) {
  LoadReport report;
  const auto join = [&](Persona persona) {
    return json::parse(LoadBot({.number = 1, .mode = "royale", .persona = persona}, report).join_message());
  };
  json person{{"type", "join"}, {"name", "Load 1"}, {"feed", "delta"}, {"mode", "royale"}};
  EXPECT_EQ(join(Persona::person), person);
  EXPECT_EQ(join(Persona::bot).at("bot"), true);
  person.update({{"heartbeat", true}, {"wait_for_turn", true}});
  EXPECT_EQ(join(Persona::page), person);
}

TEST(LoadPersona, APageAnswersAnUpdateWithAPingWhenOneIsDueAndStampsItsTurns) {
  LoadReport report;
  LoadBot page({.number = 1, .persona = Persona::page, .behavior = LoadBot::Behavior::blind}, report);
  const std::string update = R"({"type":"delta","tick":41,"ack":0})";
  EXPECT_EQ(page.on_message(update, start + 3000ms).message, R"({"type":"ping","t":3000})");
  EXPECT_EQ(page.on_message(update, start + 3300ms).action, Action::nothing);
  EXPECT_EQ(page.on_message(update, start + 3400ms).message, R"({"type":"ping","t":3400,"unhurried":true})");
  EXPECT_EQ(json::parse(page.turn_blindly(start + 3400ms).message).at("tick"), 42);
}

TEST_F(SteeringBot, FollowsMovedButNotForEver) {
  const std::string moved = R"({"type":"error","code":"moved","room":"K7QM2X"})";
  for (int move = 0; move < LoadBot::max_redirects; ++move)
    EXPECT_EQ(bot.on_message(moved, start).action, Action::reconnect);
  EXPECT_EQ(json::parse(bot.join_message()).at("room"), "K7QM2X");
  EXPECT_EQ(bot.on_message(moved, start).action, Action::leave);
  EXPECT_THAT(report.failures, ElementsAre(Pair("moved", 1)));
}

TEST_F(SteeringBot, AddsItsUpdatesToTheReport) {
  report = {.players = 2, .connected = 1, .failures = {{"room_full", 1}}};
  report.measurements = {.elapsed = 1s, .bytes_received = 1400, .cpu = 250ms, .busy = 300ms};
  bot.on_message(welcome().dump(), start + 500ms);
  std::string update = state({0, 0, 64, 64}, R"({"food":[[1,1],[2,2]]})").dump();
  update.resize(300, ' ');
  for (const auto at : {600ms, 700ms, 800ms, 950ms}) bot.on_message(update, start + at);
  bot.stop(start + 1s);
  EXPECT_EQ(format_table(report),
            "players connected  1 of 2 after 1.0 s (1 joined)\n"
            "updates a second   8.57 a player, 8.57 the slowest, 3 in all\n"
            "gaps               median 100 ms, 90% 150 ms, 99% 150 ms, longest 150 ms\n"
            "turn to ack        none measured\n"
            "received           4.00 KB/s a player, 300 bytes an update\n"
            "sent               0.00 KB/s a player\n"
            "in a view          0.0 snakes, 2.0 food\n"
            "turns              0, 0.0 a player a second\n"
            "deaths             0\n"
            "failures           room_full (once)\n"
            "snake-bots used    0.25 cores; its busiest thread was 30% busy\n");
  report.measurements.busy = 900ms;
  EXPECT_THAT(format_table(report), testing::HasSubstr("itself the bottleneck"));
}

class BlindBot : public testing::Test {
 protected:
  void update(Clock::duration at, Seq ack = 0) {
    bot.on_message(R"({"type":"delta","name":"\"ack\":99","ack":)" + std::to_string(ack) + "}", start + at);
  }

  LoadReport report;
  LoadBot bot{{.number = 1, .behavior = LoadBot::Behavior::blind}, report};
};

TEST_F(BlindBot, PlaysWithoutAWelcomeAndAlwaysTurnsAtRightAngles) {
  EXPECT_EQ(bot.turn_blindly(start).action, Action::nothing);
  update(0ms);
  EXPECT_EQ(report.joined, 1);
  for (int seq = 1; seq <= 20; ++seq) {
    const json turn = json::parse(bot.turn_blindly(start).message);
    EXPECT_EQ(turn.at("seq"), seq);
    EXPECT_EQ(turn.at("dir") == "left" || turn.at("dir") == "right", seq % 2 == 1);
  }
}

TEST_F(BlindBot, TimesEachTurnToItsOwnAck) {
  update(0ms);
  bot.turn_blindly(start + 30ms);
  bot.turn_blindly(start + 90ms);
  update(100ms, 1);
  update(200ms, 2);
  update(300ms, 2);
  EXPECT_EQ(report.measurements.acks.percentile(50), 70ms);
  EXPECT_EQ(report.measurements.acks.percentile(100), 110ms);
}

TEST_F(BlindBot, LeavesTheRampOutOfItsRate) {
  update(0s);
  update(5s);
  bot.start_measuring();
  update(5100ms);
  update(5200ms);
  bot.stop(start + 5290ms);
  EXPECT_DOUBLE_EQ(report.measurements.slowest_rate.value(), 10);
}

TEST_F(BlindBot, CountsAStallAtTheEnd) {
  for (const auto at : {0ms, 100ms, 200ms}) update(at);
  bot.stop(start + 1s);
  EXPECT_DOUBLE_EQ(report.measurements.slowest_rate.value(), 2);
  EXPECT_EQ(report.measurements.gaps.percentile(100), 800ms);
}

}  // namespace
}  // namespace snake::bots

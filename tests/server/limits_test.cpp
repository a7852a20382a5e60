// The limits on one connection.

#include "tests/server/limits.hpp"

namespace snake::test {
namespace {

using namespace std::chrono_literals;
using bots::Clock;
using Frame = RawClient::Frame;

TEST(MessageRate, ABurstOfSixtyPassesAndThenThePlaceIsLost) {
  const Server server({"--tick-ms", "1000"});
  Client player(server.url());
  const json token = player.join().at("resume");
  json answer;
  expect_rate(59, 50, [&] {  // The join was the first of the sixty.
    player.send(ping);
    do answer = player.next();
    while (answer.at("type") != "pong" && answer.at("type") != "error");
    return answer.at("type") == "pong";
  });
  EXPECT_EQ(answer.at("code"), "rate_limited");
  EXPECT_EQ(player.wait_for_end().close_code, 1008);
  server.wait_for_metric("snake_players", 0);
  EXPECT_EQ(Client(server.url()).join({{"resume", token}}).at("code"), "bad_resume");
}

TEST(MessageRate, AFastRoomAllowsATurnEveryTick) {
  const Server server({"--walls", "wrap", "--bots", "0", "--tick-ms", "10"});
  Client player(server.url());
  player.join();
  player.next_own_snake();
  for (int seq = 1; seq <= 200; ++seq) {
    player.send(json{{"type", "turn"}, {"dir", seq % 2 == 0 ? "up" : "left"}, {"seq", seq}}.dump());
    player.next("state", [&](const json& state) { return state.at("ack") == seq; });
  }
  EXPECT_FALSE(player.has_ended());
}

TEST(MessageRate, ControlFramesCount) {
  const Server server;
  RawClient client(server.url());
  ASSERT_EQ(client.upgrade(), 101);
  std::string pings;
  for (int count = 0; count < 1000; ++count) pings += RawClient::frame(Frame::ping);
  client.send(pings);
  client.read_through("rate_limited");
  server.wait_for_metric(R"(snake_closes_total{reason="rate_limited"})", 1);
}

TEST(Reads, TheLongestMessageMayComeAByteAtATime) {
  const Server server;
  RawClient client(server.url());
  ASSERT_EQ(client.upgrade(), 101);
  for (const char byte : RawClient::frame(Frame::text, ping + std::string(1024 - ping.size(), ' '))) {
    ASSERT_TRUE(client.send({&byte, 1}));
  }
  EXPECT_NO_THROW(client.read_through("pong"));
}

TEST(Reads, AnEndlessMessageOfEmptyPartsIsCut) {
  if (!optimised) GTEST_SKIP() << "an unoptimised server cannot read as fast as the limit";
  const Server server;
  RawClient client(server.url());
  ASSERT_EQ(client.upgrade(), 101);
  client.send(RawClient::frame(Frame::first_part));
  std::string parts;
  for (int count = 0; count < 100'000; ++count) parts += RawClient::frame(Frame::middle_part);
  server.wait_until("the cut", [&] { return !client.send(parts); });
  server.wait_for_metric(R"(snake_closes_total{reason="flood"})", 1);
}

TEST(HttpSize, HeadersMayTakeSixteenKibibytesAndABodyFour) {
  const Server server;
  const auto status_with_headers_of = [&](std::size_t bytes) {
    std::string request = "GET /api/rooms HTTP/1.1\r\nHost: localhost\r\nCookie: ";
    request.resize(bytes - 4, 'a');
    RawClient client(server.url());
    client.send(request + "\r\n\r\n");
    return client.next_status();
  };
  EXPECT_EQ(status_with_headers_of(16'384), 200);
  EXPECT_EQ(status_with_headers_of(16'384 + 64), 431);  // Some versions of Beast leave the first line out of the count.
  EXPECT_EQ(post_room(server, {}, "{}" + std::string(4094, ' ')).status, 201);
  EXPECT_EQ(post_room(server, {}, "{}" + std::string(4095, ' ')).status, 413);
}

TEST(HttpSize, AChunkedRequestIsBoundedAndItsTrailersAreNotHeaders) {
  const Server server = behind_a_proxy();
  const auto status_of = [&](const std::string& chunks) {
    RawClient client(server.url());
    client.send(
        "POST /api/rooms HTTP/1.1\r\nHost: localhost\r\nX-Forwarded-For: 203.0.113.7\r\nTransfer-Encoding: "
        "chunked\r\n\r\n" +
        chunks);
    return client.next_status();
  };
  EXPECT_EQ(status_of("1;" + std::string(30'000, 'a')), 413);
  EXPECT_EQ(status_of("0\r\nTrailer: " + std::string(30'000, 'a')), 413);
  expect_rate(30, 0.5, [&] {
    return status_of("2\r\n{}\r\n0\r\nX-Forwarded-For: 127.0.0.1\r\nX-Forwarded-For: 10.0.0.1\r\n\r\n") == 201;
  });
}

/// These take real time, so they share one wait.
TEST(Deadlines, EachEndsItsOwnKindOfIdlerAndNoSooner) {
  const Server server({"--walls", "wrap", "--bots", "0"});
  Client player(server.url());  // Sends nothing more, but answers the server's pings.
  player.join();

  const auto start = Clock::now();
  std::array<RawClient, 5> idlers{RawClient(server.url()), RawClient(server.url()), RawClient(server.url()),
                                  RawClient(server.url()), RawClient(server.url())};
  auto& [never_closes, never_asks, trickles, silent, never_joins] = idlers;
  const std::array limits{2, 5, 5, 20, 30};
  ASSERT_EQ(never_closes.upgrade(), 101);
  never_closes.send(RawClient::frame(Frame::binary));
  trickles.send("GET / HTTP/1.1\r\nCookie: ");
  ASSERT_TRUE(silent.join());
  ASSERT_EQ(never_joins.upgrade(), 101);

  std::array<double, 5> ends{};
  for (int tick = 0; std::ranges::count(ends, 0) > 0; ++tick) {
    ASSERT_LT(Clock::now() - start, 30s + patience) << testing::PrintToString(ends);
    player.next("state");
    trickles.send("a");
    if (tick % 10 == 0) never_joins.send(RawClient::frame(Frame::text, ping));
    for (std::size_t i = 0; i < ends.size(); ++i) {
      if (ends.at(i) == 0 && idlers.at(i).has_ended()) ends.at(i) = seconds_since(start);
    }
  }

  for (std::size_t i = 0; i < ends.size(); ++i) EXPECT_GE(ends.at(i), limits.at(i)) << i;
  EXPECT_LT(std::max({ends[0], ends[1], ends[2]}), ends[3]);
  EXPECT_LT(ends[3], ends[4]);
  EXPECT_NO_THROW(silent.read_through({"\x89\x00", 2}));
  server.wait_for_metric(R"(snake_closes_total{reason="silence"})", 1);
  server.wait_for_metric(R"(snake_closes_total{reason="no_join"})", 1);
  player.send(ping);
  EXPECT_EQ(player.next("pong").at("t"), 1);
}

}  // namespace
}  // namespace snake::test

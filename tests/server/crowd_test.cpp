// The limits on one address, and on everyone together.

#include <csignal>
#include <list>

#include "tests/server/limits.hpp"

// The public addresses here are from the ranges kept for documentation, and are only ever the text of a header.
namespace snake::test {
namespace {

const bots::Headers school = from("203.0.113.7");
const bots::Headers elsewhere = from("198.51.100.9");

/// Whether the server answers a ping, where it might have said that it is full.
bool is_let_in(Client& client) {
  client.send(ping);
  const json answer = client.next();
  if (answer.at("type") == "pong") return true;
  EXPECT_EQ(answer.at("code"), "server_full");
  EXPECT_EQ(client.wait_for_end().close_code, 1013);
  return false;
}

bool lets_in(const Server& server, const bots::Headers& headers = {}) {
  Client client(server.url(), {.headers = headers});
  const bool let_in = is_let_in(client);
  if (let_in) client.close();
  return let_in;
}

json room_of_32_bots(const Server& server) {
  const auto made = post_room(server, {}, R"({"bots":32,"width":40,"height":40,"tick_ms":10000})");
  return {{"room", json::parse(made.body).at("code")}};
}

TEST(Connections, AFullServerIsHealthyButNotReadyUntilSomeoneLeaves) {
  const Server server({"--max-connections", "2"});
  Client first(server.url());
  EXPECT_EQ(server.status_of("/readyz"), 200);
  Client second(server.url());
  ASSERT_TRUE(is_let_in(first) && is_let_in(second));

  EXPECT_FALSE(lets_in(server));
  EXPECT_EQ(server.status_of("/api/rooms"), 503);
  EXPECT_EQ(server.status_of("/readyz"), 503);
  EXPECT_EQ(server.status_of("/healthz"), 200);
  EXPECT_EQ(server.status_of("/metrics"), 200);

  second.close();
  server.wait_until("readiness", [&] { return server.status_of("/readyz") == 200; });
  EXPECT_TRUE(lets_in(server));
}

TEST(Connections, OneAddressHas128) {
  const Server server = behind_a_proxy();
  std::list<RawClient> held;
  for (int count = 0; count < 127; ++count) ASSERT_EQ(held.emplace_back(server.url()).upgrade(school), 101);
  Client last(server.url(), {.headers = school});
  EXPECT_TRUE(is_let_in(last));

  EXPECT_FALSE(lets_in(server, school));
  EXPECT_EQ(server.status_of("/api/rooms", school), 429);
  EXPECT_EQ(server.status_of("/healthz", school), 200);
  EXPECT_TRUE(lets_in(server, elsewhere));
  last.close();
  server.wait_until("the freed connection", [&] { return server.status_of("/api/rooms", school) == 200; });
}

TEST(Connections, ThirtyPupilsBehindOneAddressAllPlay) {
  const Server server = behind_a_proxy();
  const json room =
      json::parse(post_room(server, school, R"({"bots":0,"walls":"wrap","tick_ms":500})").body).at("code");
  std::list<Client> pupils;
  for (int count = 0; count < 30; ++count) {
    ASSERT_EQ(server.status_of("/", school), 200);
    Client& pupil = pupils.emplace_back(server.url(), bots::Socket::Options{.headers = school});
    ASSERT_EQ(pupil.join({{"room", room}}).at("type"), "welcome");
  }
  for (Client& pupil : pupils) EXPECT_GE(pupil.next_own_snake().at("length"), 5);
  EXPECT_EQ(server.metric("snake_connections"), 30);
}

TEST(Connections, ALowFileLimitRefusesNewcomersAndKeepsTheOld) {
  const Server server(FileLimit{256});
  Client player(server.url());
  player.join();
  std::list<RawClient> held;
  while (server.status_of("/readyz") == 200) {
    ASSERT_LT(held.size(), 256);
    ASSERT_EQ(held.emplace_back(server.url()).upgrade(), 101);
  }
  EXPECT_FALSE(lets_in(server));
  EXPECT_THAT(server.log(), testing::HasSubstr("file limit"));

  for (int count = 0; count < 256; ++count) held.emplace_back(server.url());
  server.wait_until("a socket too many to be closed", [&] { return held.back().has_ended(); });
  player.send(ping);
  EXPECT_EQ(player.next("pong").at("t"), 1);

  held.clear();
  server.wait_until("a newcomer to be let in", [&] { return !Client(server.url()).has_ended(); });
  server.wait_for_metric("snake_connections", 1);
  EXPECT_GT(server.metric(R"(snake_refusals_total{reason="sockets"})"), 0);
  EXPECT_TRUE(lets_in(server));
}

TEST(Requests, OneAddressHasABurstOfAThousand) {
  const Server server = behind_a_proxy();
  RawClient client(server.url());
  int status = 0;
  expect_rate(1000, 50, [&] {
    const std::string path = status == 200 ? "/nowhere" : "/api/rooms";
    client.send("HEAD " + path + " HTTP/1.1\r\nHost: localhost\r\nX-Forwarded-For: 203.0.113.7\r\n\r\n");
    status = client.next_status();
    return status == 200 || status == 404;
  });
  EXPECT_EQ(status, 429);
  EXPECT_EQ(server.status_of("/healthz", school), 200);
  EXPECT_EQ(server.status_of("/api/rooms", elsewhere), 200);
}

TEST(Tries, RoomsMadeAndWrongCodesShareThirtyAMinute) {
  const Server server = behind_a_proxy();
  int tries = 0;
  int status = 0;
  expect_rate(30, 0.5, [&] {
    status = ++tries % 2 == 0 ? post_room(server, school).status : server.status_of("/api/rooms/NOSUCH", school);
    return status == 201 || status == 404;
  });
  EXPECT_EQ(status, 429);

  Client guesser(server.url(), {.headers = school});
  json code;
  expect_rate(0, 0.5, [&] { return (code = guesser.join({{"room", "NOSUCH"}}).at("code")) == "no_such_room"; });
  EXPECT_EQ(code, "rate_limited");
  EXPECT_EQ(guesser.wait_for_end().close_code, 1008);
  EXPECT_EQ(post_room(server, elsewhere).status, 201);
}

TEST(HostedRooms, PastTheFlagOneInUseIsNeverTaken) {
  const Server server({"--max-rooms", "1"});
  Client player(server.url());
  ASSERT_EQ(player.join(room_of_32_bots(server)).at("type"), "welcome");
  EXPECT_EQ(post_room(server).status, 503);
  EXPECT_EQ(post_room(Server({"--max-rooms", "0"})).status, 503);
}

TEST(HouseBots, OneAddressMayWake256) {
  const Server server = behind_a_proxy();
  std::list<RawClient> held;
  for (int room = 0; room < 8; ++room)
    ASSERT_TRUE(held.emplace_back(server.url()).join(room_of_32_bots(server), school));
  const json ninth = room_of_32_bots(server);
  Client greedy(server.url(), {.headers = school});
  EXPECT_EQ(greedy.join(ninth).at("code"), "room_full");
  Client other(server.url(), {.headers = elsewhere});
  EXPECT_EQ(other.join(ninth).at("type"), "welcome");
  EXPECT_EQ(greedy.join(ninth).at("type"), "welcome");
}

TEST(HouseBots, EveryoneTogetherMayWake8192) {
  if (!optimised) GTEST_SKIP() << "an unoptimised server is overloaded first";
  const Server server;
  std::list<RawClient> held;
  for (int room = 0; room < 256; ++room) ASSERT_TRUE(held.emplace_back(server.url()).join(room_of_32_bots(server)));
  EXPECT_EQ(Client(server.url()).join(room_of_32_bots(server)).at("code"), "room_full");
}

TEST(Load, AnOverloadedServerRefusesNewcomersAndKeepsItsPlayers) {
  const Server server({"--threads", "1", "--bots", optimised ? "10000" : "1000", "--width", "1000", "--height", "1000",
                       "--tick-ms", "10"});
  Client player(server.url());
  const json welcome = player.join({{"feed", "delta"}});
  server.wait_until("overload", [&] {
    player.next("delta");
    return server.status_of("/readyz") == 503;
  });
  EXPECT_EQ(server.metric("snake_overloaded"), 1);

  Client newcomer(server.url());
  EXPECT_EQ(newcomer.join().at("code"), "server_full");
  EXPECT_EQ(newcomer.wait_for_end().close_code, 1013);
  player.send(ping);
  EXPECT_GT(player.next("pong").at("tick"), welcome.at("tick"));
  EXPECT_EQ(Client(server.url()).join({{"resume", welcome.at("resume")}}).at("id"), welcome.at("id"));
}

TEST(Proxy, TheClientIsTheLastEntryThatIsNotATrustedProxy) {
  const Server server({"--max-per-address", "1", "--trusted-proxy", "127.0.0.0/8,192.0.2.0/24"});
  std::list<Client> held;
  for (const char* address : {"203.0.113.7", "2001:db8:0:1::1", "10.1.2.3", "fd00::1"}) {
    ASSERT_TRUE(is_let_in(held.emplace_back(server.url(), bots::Socket::Options{.headers = from(address)})));
  }
  for (const char* same : {"203.0.113.7", "198.51.100.1, 203.0.113.7", "10.0.0.1,203.0.113.7", "nonsense, 203.0.113.7",
                           "203.0.113.7, 192.0.2.5 , 127.0.0.1", "::ffff:203.0.113.7", "2001:DB8:0:1:ffff::2"}) {
    EXPECT_FALSE(lets_in(server, from(same))) << same;
  }
  for (const char* other : {"203.0.113.8", "203.0.113.7, 198.51.100.1", "2001:db8:0:2::1", "10.1.2.3", "fd00::1"}) {
    EXPECT_TRUE(lets_in(server, from(other))) << other;
  }
  for (const char* broken : {"nonsense", ",", "[", "203.0.113.999"}) {
    EXPECT_LT(server.status_of("/api/rooms", from(broken)), 500) << broken;
  }
}

TEST(Proxy, TheHeaderOfAnyoneElseIsIgnoredAndHintedAtOnce) {
  Server server({"--max-per-address", "1", "--trusted-proxy", "192.0.2.1"});
  Client first(server.url(), {.headers = school});
  EXPECT_TRUE(is_let_in(first));
  EXPECT_TRUE(lets_in(server, school));
  EXPECT_EQ(server.status_of("/", elsewhere), 200);

  server.signal(SIGTERM);
  const std::string log = server.wait().err;
  EXPECT_THAT(log, testing::HasSubstr("--trusted-proxy"));
  EXPECT_EQ(log.find("--trusted-proxy"), log.rfind("--trusted-proxy")) << log;
}

}  // namespace
}  // namespace snake::test

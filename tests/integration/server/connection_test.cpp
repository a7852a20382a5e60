#include <gmock/gmock.h>

#include "tests/support/test_client.hpp"
#include "tests/support/test_server.hpp"

namespace snake::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

/// A lone snake on this board lives for as long as the test needs.
const std::vector<std::string> endless_game{"--walls", "wrap", "--bots", "0", "--tick-ms", "20"};
/// These updates are large and frequent, so they soon fill every buffer of a client that does not read.
const std::vector<std::string> large_updates{"--width", "64", "--height", "64", "--bots", "30", "--tick-ms", "10"};

std::string turn_message(std::string_view dir, int seq) {
  return json{{"type", "turn"}, {"dir", dir}, {"seq", seq}}.dump();
}
std::string turn_direction(const json& snake) {
  return snake.at("dir") == "up" || snake.at("dir") == "down" ? "left" : "up";
}

std::string ping_of_size(std::size_t bytes) { return ping_message + std::string(bytes - ping_message.size(), ' '); }

TEST(Http, ServesThePageWithOrWithoutAnInvitation) {
  const TestServer server;
  for (const char* target : {"/", "/?room=ABC123"}) {
    const auto page = server.fetch({.target = target});
    EXPECT_EQ(page.status, 200);
    EXPECT_THAT(page.headers.at("content-type"), StartsWith("text/html"));
    EXPECT_THAT(page.body, HasSubstr("Snake Arena"));
  }
}

TEST(Http, HeadGivesWhatGetDoesWithoutTheBody) {
  const TestServer server;
  for (const char* target : {"/", "/healthz", "/nowhere"}) {
    const auto get = server.fetch({.target = target});
    const auto head = server.fetch({.method = "HEAD", .target = target});
    EXPECT_EQ(head.status, get.status) << target;
    EXPECT_EQ(head.headers.at("content-length"), std::to_string(get.body.size())) << target;
    EXPECT_EQ(head.body, "") << target;
  }
}

TEST(Http, AnUnknownPathGetsACodeAndAMessage) {
  const auto refusal = TestServer().fetch({.target = "/nowhere"});
  EXPECT_EQ(refusal.status, 404);
  EXPECT_THAT(refusal.headers.at("content-type"), StartsWith("application/json"));
  EXPECT_NE(json::parse(refusal.body).at("code").get<std::string>(), "");
  EXPECT_NE(json::parse(refusal.body).at("message").get<std::string>(), "");
}

TEST(Http, AnIdleServerAndAFullOneAreHealthy) {
  const TestServer server({"--max-players", "1"});
  EXPECT_EQ(server.fetch({.target = "/healthz"}).status, 200);
  TestClient player(server.port());
  ASSERT_EQ(player.join().at("type"), "welcome");
  EXPECT_EQ(server.fetch({.target = "/healthz"}).status, 200);
}

TEST(Play, TwoPlayersSeeEachOther) {
  const TestServer server({"--width", "40", "--height", "40", "--walls", "block", "--bots", "0", "--tick-ms", "50"});
  TestClient ada(server.port());
  TestClient bot(server.port());
  const json ada_welcome = ada.join({{"name", "Ada"}});
  const json bot_welcome = bot.join({{"name", "Крот 🐍"}, {"bot", true}});
  EXPECT_EQ(ada_welcome.at("protocol"), 1);
  EXPECT_EQ(ada_welcome.at("room"), bot_welcome.at("room"));

  const auto seen_by = [](TestClient& viewer, const json& id) {
    return snake_in(viewer.next("state", [&](const json& state) { return !snake_in(state, id).is_null(); }), id);
  };
  const json seen_ada = seen_by(bot, ada_welcome.at("id"));
  const json seen_bot = seen_by(ada, bot_welcome.at("id"));
  EXPECT_EQ(seen_ada.at("name"), "Ada");
  EXPECT_FALSE(seen_ada.value("bot", false));
  EXPECT_EQ(seen_bot.at("name"), "Крот 🐍");
  EXPECT_TRUE(seen_bot.value("bot", false));
}

TEST(Play, ATurnShowsInTheStateThatAcknowledgesIt) {
  const TestServer server(endless_game);
  TestClient player(server.port());
  const json id = player.join().at("id");
  const std::string dir = turn_direction(player.next_own_snake());
  player.send(turn_message(dir, 7));
  EXPECT_EQ(snake_in(player.next("state", [](const json& state) { return state.at("ack") == 7; }), id).at("dir"), dir);
}

TEST(Play, APlayerDiesAtTheWallAndSpawnsAgain) {
  const TestServer server({"--width", "30", "--height", "30", "--bots", "0", "--tick-ms", "10"});
  TestClient player(server.port());
  const json id = player.join().at("id");

  const json died = player.next("died");
  EXPECT_EQ(died.at("cause"), "wall");
  EXPECT_GE(died.at("score"), 5);
  const json after = player.next("state");
  EXPECT_EQ(after.at("tick"), died.at("tick"));
  EXPECT_TRUE(snake_in(after, id).is_null());

  player.send(R"({"type":"spawn","name":"Again"})");
  EXPECT_EQ(player.next_own_snake().at("name"), "Again");
}

TEST(Play, APingIsAnsweredBeforeAndAfterJoining) {
  const TestServer server(endless_game);
  TestClient player(server.port());
  player.send(R"({"type":"ping","t":12.5})");
  EXPECT_EQ(player.next("pong").at("t"), 12.5);
  const json welcome = player.join();
  player.send(R"({"type":"ping","t":13})");
  const json pong = player.next("pong");
  EXPECT_EQ(pong.at("t"), 13);
  EXPECT_GE(pong.at("tick"), welcome.at("tick"));
}

TEST(Play, TheRoomInTheUrlIsTheDefault) {
  const TestServer server(endless_game);
  TestClient first(server.port());
  const std::string room = first.join().at("room");
  EXPECT_EQ(TestClient(server.port(), {.room = room}).join().at("room"), room);
  EXPECT_EQ(TestClient(server.port(), {.room = "NOSUCHROOM"}).join().at("code"), "no_such_room");
}

TEST(Play, AFullRoomRefusesAPlayerWhoMayTryAgain) {
  const TestServer server({"--max-players", "1"});
  TestClient first(server.port());
  const json room = first.join().at("room");
  TestClient second(server.port());
  EXPECT_EQ(second.join({{"room", room}}).at("code"), "room_full");
  EXPECT_EQ(second.join({{"room", room}}).at("code"), "room_full");
}

TEST(BadMessages, GetAnErrorAndChangeNothing) {
  const TestServer server(endless_game);
  TestClient player(server.port());
  player.send(turn_message("up", 1));
  EXPECT_EQ(player.next("error").at("code"), "bad_message");
  const json id = player.join({{"name", "Ada"}}).at("id");
  const json before = player.next_own_snake();

  for (const std::string& message : {std::string(), std::string("hello"), std::string(1000, '['),
                                     std::string(R"({"type":"fly"})"), std::string(R"({"type":"join","name":"Eve"})"),
                                     turn_message("sideways", 2), turn_message(turn_direction(before), -1)}) {
    player.send(message);
    const json error = player.next("error");
    EXPECT_EQ(error.at("code"), "bad_message") << message;
    EXPECT_NE(error.at("message"), "") << message;
  }

  player.next("state");  // This one may have been made before the last message arrived.
  const json state = player.next("state");
  EXPECT_EQ(state.at("ack"), 0);
  EXPECT_EQ(snake_in(state, id).at("dir"), before.at("dir"));
  EXPECT_EQ(snake_in(state, id).at("name"), "Ada");
}

TEST(BadMessages, AKibibyteIsTheLimit) {
  const TestServer server;
  TestClient client(server.port());
  client.send(ping_of_size(1024));
  EXPECT_EQ(client.next().at("type"), "pong");
  client.send(ping_of_size(1025));
  EXPECT_EQ(client.wait_for_close(), 1009);
}

TEST(BadMessages, AHostCanSendBackAnyMapThatMadeTheRoom) {
  const TestServer server;
  json settings{{"map", std::vector(62, std::string(62, '.'))}};
  TestClient host(server.port());
  const json room = json::parse(server.post_room(settings.dump()).body);
  host.join({{"room", room.at("code")}, {"host", room.at("host")}});
  settings["type"] = "configure";
  settings["map"][0] = std::string(62, '#');
  host.send(settings.dump() + std::string(1000, ' '));
  EXPECT_EQ(host.next("welcome").at("rules").at("map"), settings["map"]);
  host.send(ping_of_size((5 * 1024) + 1));
  EXPECT_EQ(host.wait_for_close(), 1009);
}

TEST(BadMessages, BinaryAndBadUtf8CloseOnlyTheirOwnConnection) {
  const TestServer server(endless_game);
  TestClient bystander(server.port());
  bystander.join();

  TestClient binary(server.port());
  binary.join();
  binary.send_binary(R"({"type":"ping"})");
  EXPECT_EQ(binary.wait_for_close(), 1003);

  TestClient garbled(server.port());
  garbled.send("{\"type\":\"join\",\"name\":\"\xC3\x28\"}");
  EXPECT_EQ(garbled.wait_for_close(), 1007);

  bystander.send(ping_message);
  EXPECT_EQ(bystander.next("pong").at("t"), 1);
}

int handshake_status(const TestServer& server, HeaderMap headers) {
  return TestClient(server.port(), {.headers = std::move(headers)}).handshake_status();
}

TEST(Origin, MustMatchTheHost) {
  const TestServer server;
  const std::string own = server.authority();
  EXPECT_EQ(handshake_status(server, {}), 101);
  EXPECT_EQ(handshake_status(server, {{"Origin", "http://" + own}}), 101);
  EXPECT_EQ(handshake_status(server, {{"Origin", "https://snake.example"}, {"Host", "snake.example"}}), 101);
  for (const std::string& origin :
       std::vector<std::string>{"https://other.example", "http://127.0.0.1:1", "http://127.0.0.1", "null",
                                "http://" + own + ".other.example", "http://" + own + "@other.example"}) {
    EXPECT_EQ(handshake_status(server, {{"Origin", origin}}), 403) << origin;
  }
}

TEST(Origin, MayBeAllowedByAFlag) {
  const TestServer server({"--allow-origin", "https://friend.example"});
  EXPECT_EQ(handshake_status(server, {{"Origin", "https://friend.example"}}), 101);
  EXPECT_EQ(handshake_status(server, {{"Origin", "http://" + server.authority()}}), 101);
  EXPECT_EQ(handshake_status(server, {{"Origin", "https://friend.example.other.example"}}), 403);
  EXPECT_EQ(handshake_status(server, {{"Origin", "https://friend.example:8443"}}), 403);
}

/// `stuck` reads nothing after its welcome, while `witness` shows that the room goes on as usual.
class StuckReader : public testing::Test {
 protected:
  StuckReader() {
    stuck.join();
    witness.join();
    tick = witness.next("state").at("tick");
  }

  /// Checks that the witness gets the next tick, and returns the size of its update. The update is not parsed, because
  /// that would make the witness a slow reader too.
  std::size_t watch_a_tick() {
    std::string state;
    while (!state.starts_with(R"({"type":"state")")) state = witness.next_text();
    EXPECT_THAT(state, StartsWith(R"({"type":"state","tick":)" + std::to_string(++tick) + ","));
    return state.size();
  }

  void wait_until_the_buffers_are_full() {
    server.wait_until("a skipped update", [this] {
      for (int count = 0; count < 5; ++count) watch_a_tick();
      return server.metric("snake_skipped_updates_total") > 0;
    });
  }

  TestServer server{large_updates};
  TestClient stuck{server.port(), {.receive_buffer_bytes = 4096}};
  TestClient witness{server.port(), {.receive_buffer_bytes = 4 << 20}};
  std::int64_t tick = 0;
};

TEST_F(StuckReader, SkipsToTheLatestStateWhenItReadsAgain) {
  constexpr std::size_t kernel_limit = 128 * std::size_t{1024};
  for (std::size_t bytes = 0; bytes < 3 * kernel_limit;) bytes += watch_a_tick();

  std::size_t stale_bytes = 0;
  for (json state = stuck.next("state"); state.at("tick") < tick; state = stuck.next("state"))
    stale_bytes += state.dump().size();
  EXPECT_LT(stale_bytes, kernel_limit * 3 / 2);  // The client's own kernel holds some too.
}

TEST_F(StuckReader, FindsItsAnswersWaiting) {
  constexpr int pings = 50;  // The limit is 64, and the messages about its own death need some.
  wait_until_the_buffers_are_full();
  for (int t = 0; t < pings; ++t) stuck.send(json{{"type", "ping"}, {"t", t}}.dump());
  watch_a_tick();
  for (int t = 0; t < pings; ++t) EXPECT_EQ(stuck.next("pong").at("t"), t);
  EXPECT_GT(server.metric("snake_skipped_updates_total"), 0);
}

TEST_F(StuckReader, IsClosedWhenTooManyAnswersWait) {
  wait_until_the_buffers_are_full();
  for (int pings = 0; pings < 65 && !stuck.has_ended(); ++pings) {
    stuck.send(ping_message);
    watch_a_tick();
  }
  for (int count = 0; count < 50; ++count) watch_a_tick();
  // If it were still connected, reading now would keep the write timeout from closing it.
  stuck.wait_for_close();
  EXPECT_EQ(server.metric(R"(snake_closes_total{reason="not_reading"})"), 1);
}

TEST_F(StuckReader, IsClosedAfterFiveSeconds) {
  using namespace std::chrono_literals;
  const auto start = TestClock::now();
  // The end of the stream waits behind the unread updates, so only a write can find that the server has closed it.
  // Writing also shows that the cause is not the limit on silence.
  while (!stuck.has_ended()) {
    ASSERT_LT(TestClock::now() - start, wait_timeout);
    for (int count = 0; count < 10; ++count) watch_a_tick();
    stuck.send(R"({"type":"turn","dir":"up"})");
  }
  EXPECT_GE(TestClock::now() - start, 5s);
  watch_a_tick();
}

}  // namespace
}  // namespace snake::test

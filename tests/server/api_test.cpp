#include <csignal>
#include <gmock/gmock.h>

#include "server/net/address.hpp"
#include "server/store/gzip.hpp"
#include "tests/server/client.hpp"

namespace snake::test {
namespace {

using testing::HasSubstr;
using testing::Not;

json get(const Server& server, const std::string& target) { return json::parse(server.fetch({.target = target}).body); }

bots::HttpResponse post_room(const Server& server, const std::string& body, const bots::Headers& headers = {}) {
  return server.fetch({"POST", "/api/rooms", headers, body});
}

TEST(RoomsApi, MakesAPrivateRoomThatOnlyItsCodeFinds) {
  Server server({"--log-level", "debug"});
  const auto response = post_room(server, R"({"mode":"royale","max_players":6})");
  ASSERT_EQ(response.status, 201);
  const json made = json::parse(response.body);
  const std::string code = made["code"];

  Client host(server.url());
  const json welcome = host.join({{"room", code}, {"host", made["host"]}});
  EXPECT_EQ(host.next("roster")["host"], welcome["id"]);
  const json room = get(server, "/api/rooms/%20" + code);
  EXPECT_EQ(room["players"], 1);
  EXPECT_EQ(room["max_players"], 6);
  EXPECT_EQ(room["width"], 40);
  EXPECT_FALSE(room.contains("host"));
  EXPECT_EQ(get(server, "/api/rooms"), json({{"rooms", json::array()}}));

  server.signal(SIGTERM);
  const Exit exit = server.wait();
  EXPECT_THAT(exit.out + exit.err, Not(HasSubstr(code)));
}

TEST(RoomsApi, ListsPublicRooms) {
  const Server server;
  const json made = json::parse(post_room(server, R"({"public":true})").body);
  EXPECT_EQ(get(server, "/api/rooms")["rooms"][0],
            json({{"code", made["code"]}, {"mode", "arena"}, {"players", 0}, {"max_players", 50}}));
}

TEST(RoomsApi, RefusesWithAStatusAndAReason) {
  const Server server;
  EXPECT_EQ(post_room(server, "").status, 201);
  const auto bad = post_room(server, R"({"width":500})");
  EXPECT_EQ(bad.status, 400);
  EXPECT_EQ(json::parse(bad.body)["message"], "width must be a whole number from 5 to 128");
  EXPECT_EQ(post_room(server, "[]").status, 400);
  EXPECT_EQ(post_room(server, R"({"public":"yes"})").status, 400);
  EXPECT_EQ(post_room(server, "{}", {{"Origin", "https://other.example"}}).status, 403);
  EXPECT_EQ(server.fetch({.target = "/api/rooms/NOSUCH"}).status, 404);
  EXPECT_EQ(server.fetch({"DELETE", "/api/rooms"}).headers.at("allow"), "GET, HEAD, POST");
}

TEST(RoomsApi, DrawsTheInvitation) {
  const Server server;
  const std::string route =
      "/api/rooms/" + json::parse(post_room(server, "").body)["code"].get<std::string>() + "/qr?page=";
  const auto picture = server.fetch({.target = route + "https%3A%2F%2Fexample.org%2Fsnake%2F"});
  EXPECT_EQ(picture.headers.at("content-type"), "image/svg+xml");
  EXPECT_THAT(picture.body, HasSubstr(R"(viewBox="0 0 37 37")"));
  EXPECT_EQ(server.fetch({.target = route + "words"}).status, 400);
  EXPECT_EQ(server.fetch({.target = route + "http://a/" + std::string(191, 'x')}).status, 200);
  EXPECT_EQ(server.fetch({.target = route + "http://a/" + std::string(192, 'x')}).status, 400);
}

TEST(Resuming, WorksAfterACutAndClosesAnOlderConnection) {
  const Server server({"--walls", "wrap", "--bots", "0"});
  const json welcome = Client(server.url()).join();
  Client second(server.url());
  EXPECT_EQ(second.join({{"resume", welcome["resume"]}})["id"], welcome["id"]);
  second.next_own_snake();
  Client third(server.url());
  EXPECT_EQ(third.join({{"resume", welcome["resume"]}})["id"], welcome["id"]);
  EXPECT_EQ(second.wait_for_end().close_code, 4001);

  third.close();
  Client fourth(server.url());
  EXPECT_EQ(fourth.join({{"resume", welcome["resume"]}})["code"], "bad_resume");
}

TEST(Addresses, OnlyPublicOnesCountAndIpv6ByItsNetwork) {
  const auto network = [](const std::string& peer) { return visitor_of(peer, "", {}).network; };
  for (const char* local : {"127.0.0.2", "10.1.2.3", "172.16.0.1", "172.31.255.255", "192.168.1.1", "169.254.0.9",
                            "::1", "fe80::1%1", "fd00::1", "::ffff:10.0.0.1"}) {
    EXPECT_EQ(network(local), "") << local;
  }
  for (const char* open : {"172.32.0.1", "100.64.0.1", "203.0.113.9", "2001:db8::1"})
    EXPECT_NE(network(open), "") << open;
  EXPECT_EQ(network("203.0.113.9"), network("::ffff:203.0.113.9"));
  EXPECT_NE(network("203.0.113.9"), network("203.0.113.10"));
  EXPECT_EQ(network("2001:db8::1"), network("2001:db8::ffff:2"));
  EXPECT_NE(network("2001:db8::1"), network("2001:db8:0:1::1"));
}

TEST(StoreApi, ALifeIsRankedListedAndLinkedToItsReplay) {
  const Server server({"--mode", "classic", "--tick-ms", "10"});
  Client client(server.url());
  client.join({{"name", "<Ada>"}});
  client.next_own_snake();
  client.send(R"({"type":"turn","dir":"up"})");
  const json died = client.next("died");
  const std::string replay = "/api/replays/" + died.at("replay").get<std::string>();
  const auto at_once = server.fetch({.target = replay});
  EXPECT_THAT(at_once.body, testing::EndsWith(R"("outcome":"died","score":5})"
                                              "\n"));

  const json ranked = client.next("ranked");
  EXPECT_EQ(ranked.at("tick"), died.at("tick"));
  EXPECT_EQ(ranked.at("all"), json({{"rank", 1}, {"best", 5}, {"record", true}}));
  server.wait_for_metric("snake_store_waiting", 0);
  for (const char* query : {"", "?mode=%20Classic&period=DAY"}) {
    const json place = get(server, std::string("/api/scores") + query).at("scores").at(0);
    EXPECT_EQ(place.at("name"), "<Ada>");
    EXPECT_EQ(place.at("replay"), died.at("replay"));
  }
  EXPECT_EQ(server.fetch({.target = replay}).body, at_once.body);
  const auto packed = server.fetch({.target = replay, .headers = {{"Accept-Encoding", "gzip"}}});
  EXPECT_EQ(packed.headers.at("content-encoding"), "gzip");
  EXPECT_EQ(gunzip(packed.body, at_once.body.size()), at_once.body);
}

TEST(StoreApi, NamesWhatIsWrongWithARequest) {
  const Server server;
  EXPECT_THAT(get(server, "/api/scores?mode=golf").at("message"), HasSubstr("mode must be one of"));
  EXPECT_THAT(get(server, "/api/scores?period=week").at("message"), HasSubstr("period must be one of"));
  EXPECT_EQ(get(server, "/api/scores").at("scores"), json::array());
  EXPECT_EQ(server.status_of("/api/replays/%27%20OR%201=1--%FF%00"), 404);
}

}  // namespace
}  // namespace snake::test

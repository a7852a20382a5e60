#include <csignal>
#include <gmock/gmock.h>
#include <zlib.h>

#include "tests/support/test_client.hpp"
#include "tests/support/test_server.hpp"

namespace snake::test {
namespace {

using testing::HasSubstr;
using testing::Not;

json get_json(const TestServer& server, const std::string& target) {
  return json::parse(server.fetch({.target = target}).body);
}

/// Fails the test unless `packed` is a whole gzip stream that unpacks to at most `max_bytes`.
std::string unpack_gzip(std::string packed, std::size_t max_bytes) {
  constexpr int gzip_format = 16;
  std::string text(max_bytes, '\0');
  z_stream stream{.next_in = reinterpret_cast<Bytef*>(packed.data()),
                  .avail_in = static_cast<uInt>(packed.size()),
                  .next_out = reinterpret_cast<Bytef*>(text.data()),
                  .avail_out = static_cast<uInt>(text.size())};
  EXPECT_EQ(inflateInit2(&stream, MAX_WBITS + gzip_format), Z_OK);
  EXPECT_EQ(inflate(&stream, Z_FINISH), Z_STREAM_END);
  text.resize(stream.total_out);
  inflateEnd(&stream);
  return text;
}

TEST(RoomsApi, MakesAPrivateRoomThatOnlyItsCodeFinds) {
  TestServer server({"--log-level", "debug"});
  const auto response = server.post_room(R"({"mode":"royale","max_players":6})");
  ASSERT_EQ(response.status, 201);
  const json made = json::parse(response.body);
  const std::string code = made["code"];

  TestClient host(server.port());
  const json welcome = host.join({{"room", code}, {"host", made["host"]}});
  EXPECT_EQ(host.next("roster")["host"], welcome["id"]);
  const json room = get_json(server, "/api/rooms/%20" + code);
  EXPECT_EQ(room["players"], 1);
  EXPECT_EQ(room["max_players"], 6);
  EXPECT_EQ(room["width"], 40);
  EXPECT_FALSE(room.contains("host"));
  EXPECT_EQ(get_json(server, "/api/rooms"), json({{"rooms", json::array()}}));

  server.signal(SIGTERM);
  const ProcessResult result = server.wait();
  EXPECT_THAT(result.out + result.err, Not(HasSubstr(code)));
}

TEST(RoomsApi, ListsPublicRooms) {
  const TestServer server;
  const json made = json::parse(server.post_room(R"({"public":true})").body);
  EXPECT_EQ(get_json(server, "/api/rooms")["rooms"][0],
            json({{"code", made["code"]}, {"mode", "arena"}, {"players", 0}, {"max_players", 50}}));
}

TEST(RoomsApi, RefusesWithAStatusAndAReason) {
  const TestServer server;
  EXPECT_EQ(server.post_room("").status, 201);
  const auto bad = server.post_room(R"({"width":500})");
  EXPECT_EQ(bad.status, 400);
  EXPECT_EQ(json::parse(bad.body)["message"], "width must be a whole number from 5 to 128");
  EXPECT_EQ(server.post_room("[]").status, 400);
  EXPECT_EQ(server.post_room(R"({"public":"yes"})").status, 400);
  EXPECT_EQ(server.post_room("{}", {{"Origin", "https://other.example"}}).status, 403);
  EXPECT_EQ(server.fetch({.target = "/api/rooms/NOSUCH"}).status, 404);
  EXPECT_EQ(server.fetch({"DELETE", "/api/rooms"}).headers.at("allow"), "GET, HEAD, POST");
}

TEST(RoomsApi, RefusesANearMissButIgnoresOtherUnknownFields) {
  const TestServer server;
  const auto refusal = server.post_room(R"({"maxPlayers":2})");
  EXPECT_EQ(refusal.status, 400);
  EXPECT_EQ(json::parse(refusal.body)["message"], R"("maxPlayers" is not a field; did you mean max_players?)");
  // A client may copy a room by posting its description.
  EXPECT_EQ(server.post_room(server.post_room(R"({"mode":"royale"})").body).status, 201);
}

TEST(RoomsApi, FindsACodeThatEndsASentence) {
  const TestServer server;
  const std::string code = server.create_room();
  EXPECT_EQ(get_json(server, "/api/rooms/" + code + "%E3%80%82")["code"], code);
  EXPECT_EQ(TestClient(server.port()).join({{"room", code + "."}})["room"], code);
  EXPECT_EQ(TestClient(server.port(), {.room = code + ")."}).join()["room"], code);
  EXPECT_EQ(TestClient(server.port()).join({{"room", "..."}})["code"], "no_such_room");
}

TEST(RoomsApi, ThePublicUrlIsTheAddressInThePageAndInAQrCode) {
  const TestServer server({"--public-url", "HTTPS://Example.org:443/Tom&Ann"});
  EXPECT_THAT(server.fetch({}).body, HasSubstr(R"(name="public-url" content="https://example.org/Tom&amp;Ann/")"));
  const std::string route = "/api/rooms/" + server.create_room() + "/qr";
  const auto picture = server.fetch({.target = route});
  EXPECT_EQ(picture.status, 200);
  EXPECT_EQ(server.fetch({.target = route + "?page=http://localhost/"}).body, picture.body);
}

TEST(RoomsApi, DrawsTheInvitationAsAQrCode) {
  const TestServer server;
  const std::string route = "/api/rooms/" + server.create_room() + "/qr?page=";
  const auto picture = server.fetch({.target = route + "https%3A%2F%2Fexample.org%2Fsnake%2F"});
  EXPECT_EQ(picture.headers.at("content-type"), "image/svg+xml");
  EXPECT_THAT(picture.body, HasSubstr(R"(viewBox="0 0 37 37")"));
  EXPECT_EQ(server.fetch({.target = route + "words"}).status, 400);
  EXPECT_EQ(server.fetch({.target = route + "http://a/" + std::string(191, 'x')}).status, 200);
  EXPECT_EQ(server.fetch({.target = route + "http://a/" + std::string(192, 'x')}).status, 400);
}

TEST(Resuming, WorksAfterADroppedConnectionAndClosesAnOlderConnection) {
  const TestServer server({"--walls", "wrap", "--bots", "0"});
  const json welcome = TestClient(server.port()).join();
  TestClient second(server.port());
  EXPECT_EQ(second.join({{"resume", welcome["resume"]}})["id"], welcome["id"]);
  second.next_own_snake();
  TestClient third(server.port());
  EXPECT_EQ(third.join({{"resume", welcome["resume"]}})["id"], welcome["id"]);
  EXPECT_EQ(second.wait_for_close(), 4001);

  third.close();
  server.wait_for_metric("snake_players", 0);
  TestClient fourth(server.port());
  EXPECT_EQ(fourth.join({{"resume", welcome["resume"]}})["code"], "bad_resume");
}

TEST(StoreApi, AFinishedGameIsRankedListedAndLinkedToItsReplay) {
  const TestServer server({"--mode", "classic", "--tick-ms", "10"});
  TestClient client(server.port());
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
  EXPECT_EQ(ranked.at("all"), json({{"rank", 1}, {"best", 5}, {"record", false}})) << "it never ate";
  server.wait_for_metric("snake_store_waiting", 0);
  for (const char* query : {"", "?mode=%20Classic&period=DAY"}) {
    const json entry = get_json(server, std::string("/api/scores") + query).at("scores").at(0);
    EXPECT_EQ(entry.at("name"), "<Ada>");
    EXPECT_EQ(entry.at("replay"), died.at("replay"));
  }
  EXPECT_EQ(server.fetch({.target = replay}).body, at_once.body);
  EXPECT_EQ(server.fetch({.target = replay + ")."}).body, at_once.body);
  const auto compressed = server.fetch({.target = replay, .headers = {{"Accept-Encoding", "gzip"}}});
  EXPECT_EQ(compressed.headers.at("content-encoding"), "gzip");
  EXPECT_EQ(unpack_gzip(compressed.body, at_once.body.size()), at_once.body);
}

TEST(StoreApi, NamesWhatIsWrongWithARequest) {
  const TestServer server;
  EXPECT_THAT(get_json(server, "/api/scores?mode=golf").at("message"), HasSubstr("mode must be one of"));
  EXPECT_THAT(get_json(server, "/api/scores?period=week").at("message"), HasSubstr("period must be one of"));
  EXPECT_EQ(get_json(server, "/api/scores").at("scores"), json::array());
  EXPECT_EQ(server.status_of("/api/replays/%27%20OR%201=1--%FF%00"), 404);
}

}  // namespace
}  // namespace snake::test

// What HTTP and CORS ask of every route.

#include <gmock/gmock.h>

#include "tests/support/test_client.hpp"
#include "tests/support/test_server.hpp"

namespace snake::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

const std::string allowed_site = "https://example.org";

TestResponse preflight(const TestServer& server, const std::string& origin) {
  return server.fetch({"OPTIONS", "/api/rooms", {{"Origin", origin}, {"Access-Control-Request-Method", "POST"}}});
}

TEST(Http, EveryResponseHasADate) {
  const TestServer server;
  for (const char* target : {"/", "/nowhere", "/api/scores", "not a target"}) {
    EXPECT_THAT(server.fetch({.target = target}).headers.at("date"),
                testing::MatchesRegex("[A-Z][a-z]{2}, [0-9]{2} [A-Z][a-z]{2} [0-9]{4} [0-9:]{8} GMT"));
  }
}

TEST(Http, CompressesOnlyForAClientThatAcceptsGzip) {
  const TestServer server;
  const auto is_compressed = [&](const char* accepted) {
    return server.fetch({.headers = {{"Accept-Encoding", accepted}}}).headers.contains("content-encoding");
  };
  for (const char* accepted : {"gzip", "GZip", "br, gzip;q=0.001", "br;q=0, gzip", "deflate, gzip ; q=1.0, br"})
    EXPECT_TRUE(is_compressed(accepted)) << accepted;
  for (const char* accepted : {"", "gzip;q=0", "br, gzip; Q=0.000", "*, gzip;q=0.0", "not-gzip", ";=\""})
    EXPECT_FALSE(is_compressed(accepted)) << accepted;
}

TEST(Http, AsksForABodyThatIsHeldBackUnlessItIsTooLarge) {
  const TestServer server;
  const std::string start = "POST /api/rooms HTTP/1.1\r\nHost: localhost\r\nExpect: 100-Continue\r\nContent-Length: ";
  RawClient client(server.port());
  client.send(start + "2\r\n\r\n");
  EXPECT_EQ(client.next_status(), 100);
  client.send("{}");
  EXPECT_EQ(client.next_status(), 201);
  EXPECT_THAT(client.read_through("\r\n\r\n"), HasSubstr("Keep-Alive: timeout=5\r\n"));
  client.send(start + "5000\r\n\r\n");
  EXPECT_EQ(client.next_status(), 413);
}

TEST(Http, ATargetMayBeAWholeUrlWhoseHostThenCounts) {
  const TestServer server;
  for (const char* target : {"http://a.example", "HTTP://a.example?room=/x", "https://a.example:8/healthz"})
    EXPECT_EQ(server.status_of(target), 200) << target;
  EXPECT_EQ(server.status_of("http://a.example/metrics"), 404);
  EXPECT_THAT(server.fetch({.target = "http://a.example/api/scores?mode=classic"}).body, HasSubstr("classic"));
  EXPECT_EQ(server.fetch({"POST", "http://a.example/api/rooms", {{"Origin", "http://a.example"}}}).status, 201);
  EXPECT_EQ(server.fetch({"POST", "http://a.example/api/rooms", {{"Origin", "http://" + server.authority()}}}).status,
            403);
}

TEST(Http, A426NamesTheProtocolToUpgradeTo) {
  const TestServer server;
  const HeaderMap old_handshake{{"Connection", "Upgrade"},
                                {"Upgrade", "websocket"},
                                {"Sec-WebSocket-Version", "8"},
                                {"Sec-WebSocket-Key", "c25ha2Utc25ha2Utc25haw=="}};
  for (const HeaderMap& headers : {HeaderMap{}, old_handshake}) {
    const TestResponse response = server.fetch({.target = "/ws", .headers = headers});
    EXPECT_EQ(response.status, 426);
    EXPECT_EQ(response.headers.at("upgrade"), "websocket");
    EXPECT_THAT(response.headers.at("connection"), StartsWith("Upgrade"));
    EXPECT_TRUE(response.headers.contains("date"));
  }
}

TEST(Cors, AnAllowedSiteMayReadEveryAnswer) {
  const TestServer server({"--allow-origin", allowed_site});
  const HeaderMap from_site{{"Origin", allowed_site}};
  for (const TestResponse& response :
       {preflight(server, allowed_site), server.post_room("{}", from_site), server.post_room("[]", from_site),
        server.post_room(std::string(5000, ' '), from_site), server.fetch({"GET", "/api/scores", from_site}),
        server.fetch({"GET", "/api/replays/0", from_site})}) {
    EXPECT_EQ(response.headers.at("access-control-allow-origin"), allowed_site) << response.status;
    EXPECT_EQ(response.headers.at("vary"), "Origin");
  }
  EXPECT_EQ(server.fetch({}).headers.at("vary"), "Accept-Encoding, Accept-Language, Origin");
}

TEST(Cors, APreflightListsTheRoutesMethodsEvenOnAFullServer) {
  const TestServer server({"--allow-origin", allowed_site, "--max-connections", "1"});
  TestClient player(server.port());
  player.join();
  ASSERT_EQ(server.post_room().status, 503);
  const TestResponse response = preflight(server, allowed_site);
  EXPECT_EQ(response.status, 204);
  EXPECT_EQ(response.headers.at("access-control-allow-methods"), "GET, HEAD, POST");
  EXPECT_THAT(response.headers.at("access-control-allow-headers"), HasSubstr("Content-Type"));
  EXPECT_FALSE(response.headers.contains("content-length"));
}

TEST(Cors, AnotherSiteMayReadNothing) {
  const TestServer server({"--allow-origin", allowed_site});
  for (const char* origin : {"https://example.org.example", "http://example.org", "null"}) {
    const TestResponse refusal = preflight(server, origin);
    EXPECT_EQ(refusal.status, 403);
    EXPECT_FALSE(refusal.headers.contains("access-control-allow-origin"));
    EXPECT_FALSE(
        server.fetch({"GET", "/api/rooms", {{"Origin", origin}}}).headers.contains("access-control-allow-origin"));
  }
}

}  // namespace
}  // namespace snake::test

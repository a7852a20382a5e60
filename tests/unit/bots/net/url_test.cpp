#include "bots/net/url.hpp"

#include <gtest/gtest.h>

#include "common/json/bad_input.hpp"

namespace snake::bots {
namespace {

TEST(ServerUrl, IsReadAsPeopleTypeIt) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"ws://127.0.0.1:8080/ws", "127.0.0.1:8080/ws"},
      {" WS://localhost:8080 \r\n", "localhost:8080/ws"},
      {"localhost:8080", "localhost:8080/ws"},
      {"ws://[::1]:9/ws", "[::1]:9/ws"},
      {"http://example.org/snake/?room=K7QM2X", "example.org/snake/ws?room=K7QM2X"},
  };
  for (const auto& [typed, meant] : cases) EXPECT_EQ(parse_server_url(typed).to_string(), "ws://" + meant);
  for (const char* bad : {"", "ws://", "ftp://example.org/ws", "ws://host:99999/ws", "ws://host:80x/ws", "two words"}) {
    EXPECT_THROW(parse_server_url(bad), BadInput) << bad;
  }
}

TEST(ServerUrl, KeepsTlsInEveryLink) {
  for (const char* typed :
       {"wss://example.org/snake/ws", "HTTPS://example.org/snake/", "https://example.org:443/snake/"}) {
    const ServerUrl url = parse_server_url(typed);
    EXPECT_EQ(url.endpoint.port, 443);
    EXPECT_EQ(url.to_string(), "wss://example.org/snake/ws");
    EXPECT_EQ(url.page_url(), "https://example.org/snake/");
  }
  EXPECT_EQ(parse_server_url("wss://example.org:80").to_string(), "wss://example.org:80/ws");
  EXPECT_EQ(parse_http_url("https://[::1]:8443/a", "--snake").endpoint.origin(), "https://[::1]:8443");
}

TEST(PersonalLink, CarriesAnyName) {
  const std::string link = personal_link(parse_server_url("localhost/?room=K7QM2X"), {"secret", "Dée +1&key=#"});
  EXPECT_EQ(link, "ws://localhost/ws?room=K7QM2X&key=secret&name=D%C3%A9e%20%2B1%26key%3D%23");
  EXPECT_EQ(parse_link_identity(link).name, "Dée +1&key=#");
}

}  // namespace
}  // namespace snake::bots

#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace snake::bots {

/// The part of a URL that says how to connect.
struct Endpoint {
  std::string host;  ///< A name or an IP address, without the brackets of IPv6.
  std::uint16_t port = 80;
  bool tls = false;

  /// The host and port, as the Host header has them: without the port if that is the scheme's own.
  std::string authority() const;
  /// The start of its HTTP URLs, such as `https://example.org`.
  std::string origin() const { return (tls ? "https://" : "http://") + authority(); }
};

/// The URL of a Snake server's WebSocket.
struct ServerUrl {
  Endpoint endpoint;
  std::string path = "/ws";
  std::string room;  ///< Empty if no room is named.

  /// The request target of the handshake. It names the room, so that a proxy can route by it.
  std::string target() const;
  std::string to_string() const { return (endpoint.tls ? "wss://" : "ws://") + endpoint.authority() + target(); }
  /// The path that all the server's routes start with: `/`, or a proxy's prefix and a slash.
  std::string base_path() const { return path.substr(0, path.rfind('/') + 1); }
  /// The URL of the game's page.
  std::string page_url() const { return endpoint.origin() + base_path(); }
};

/// Accepts `ws://host:port/ws` or `wss://`, the URL of the game's page, or a bare `host:port`. Each may end with
/// `?room=CODE`. Throws BadInput.
ServerUrl parse_server_url(std::string_view text);

/// The identity that a personal link gives to whoever connects to it. Both parts are empty in any other URL.
struct LinkIdentity {
  std::string key;
  std::string name;
};

/// The link with which that identity joins `room`, which must name a room.
std::string personal_link(const ServerUrl& room, const LinkIdentity& identity);
/// Throws BadInput.
LinkIdentity parse_link_identity(std::string_view text);

/// The URL of some other web service, such as a Battlesnake.
struct HttpUrl {
  Endpoint endpoint;
  std::string path;
  std::string query;  ///< Includes its question mark, unless it is empty.

  /// The request target of the service itself, or of a `route` under it, such as `/move`.
  std::string target(std::string_view route = "") const;
};

/// Accepts `http://host:port/path?query` or `https://`, of which only the host is required. Throws BadInput, which
/// names the `flag`.
HttpUrl parse_http_url(std::string_view text, const std::string& flag);

}  // namespace snake::bots

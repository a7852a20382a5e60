#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace snake::bots {

/// Where a server's WebSocket is.
struct Url {
  std::string host;  ///< A name or an address, without the brackets of IPv6.
  std::uint16_t port = 80;
  std::string path = "/ws";
  std::string room;  ///< Empty if not known.

  /// The host and port, as the Host header has them.
  std::string authority() const;
  /// The path and the room, so that a proxy can route by it.
  std::string target() const;
  /// The whole of it, from `ws://`.
  std::string address() const { return "ws://" + authority() + target(); }
  /// Where the server's routes begin: `/`, or a proxy's prefix and a slash.
  std::string folder() const { return path.substr(0, path.rfind('/') + 1); }
  /// The address of the game's page.
  std::string page() const { return "http://" + authority() + folder(); }
};

/// Takes `ws://host:port/ws`, the address of the game's page, or a bare `host:port`, each perhaps with `?room=CODE`.
/// Throws BadInput.
Url parse_url(std::string_view text);

/// Where some other web service is.
struct Site {
  Url server;
  std::string query;  ///< With its question mark, or empty.

  /// Of the site itself, or of a `route` under it, such as `/move`.
  std::string target(std::string_view route = "") const;
};

/// Takes `http://host:port/path?query`, of which only the host is needed. Throws BadInput, which names the `flag`.
Site parse_site(std::string_view text, const std::string& flag);

}  // namespace snake::bots

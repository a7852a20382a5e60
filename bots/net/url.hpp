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
};

/// Takes `ws://host:port/ws`, the address of the game's page, or a bare `host:port`, each perhaps with `?room=CODE`.
/// Throws BadInput.
Url parse_url(std::string_view text);

}  // namespace snake::bots

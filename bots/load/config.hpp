#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "bots/load/persona.hpp"
#include "bots/net/clock.hpp"
#include "bots/net/url.hpp"

namespace snake::bots {

/// What a load test is asked to do.
struct LoadConfig {
  /// One address has no more ports than this to connect from.
  static constexpr int max_players = 60'000;
  static constexpr int max_threads = 256;
  static constexpr std::chrono::seconds max_duration = std::chrono::hours(24);

  ServerUrl url;
  int players = 0;
  std::optional<Seconds> chosen_ramp;
  std::chrono::seconds duration{};  ///< Once all have joined, they are measured for this long.
  std::string feed;
  std::string mode;  ///< The mode of quick play, or empty for the server's own.
  Persona persona = Persona::bot;
  std::vector<std::string> rooms;  ///< If there are any, the bots are shared evenly among them.
  int threads = 1;
  bool blind = false;

  /// The bots connect evenly over this time. By default it is longer with TLS, whose handshakes take much more CPU.
  Seconds ramp() const { return chosen_ramp.value_or(Seconds(players / (url.endpoint.tls ? 200.0 : 2000.0))); }
};

}  // namespace snake::bots

#pragma once

#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <string>

#include "bots/net/websocket_client.hpp"
#include "common/game/bot_level.hpp"
#include "common/game/random.hpp"
#include "common/protocol/mirror.hpp"

namespace snake::bots {

/// A house bot that plays a lockstep room from this process. The server's own are all of one level in a room, and
/// cannot be named.
class HousePlayer {
 public:
  /// It takes the seat that belongs to the `key`, and plays while the loop runs.
  HousePlayer(EventLoop& loop, const ServerUrl& room, const std::string& key, BotLevel level, std::uint64_t seed);

 private:
  void on_message(const nlohmann::json& message);
  Direction choose_move(const nlohmann::json& update);

  BotLevel level_;
  Random random_;
  Mirror mirror_;
  WebSocketClient websocket_;
};

}  // namespace snake::bots

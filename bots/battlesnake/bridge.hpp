#pragma once

#include <chrono>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <utility>

#include "bots/battlesnake/game_driver.hpp"
#include "bots/battlesnake/room_connection.hpp"
#include "common/protocol/server_messages.hpp"

namespace snake::bots {

/// An ordinary client of the server, whose turns come from a Battlesnake.
class Bridge {
 public:
  struct Config {
    HttpUrl snake;
    RoomConnection::Config connection;
    GameOptions options;
    std::chrono::seconds lobby_time{};  ///< How long it waits, as the host, before it starts a round.
    bool reports_rounds = true;         ///< Of several bridges in one room, only one need print who won.
  };

  Bridge(EventLoop& loop, BridgeLog log, Config config);

  /// Call it after each event on the loop, and at the deadline.
  void advance(Clock::time_point now);
  Clock::time_point deadline(Clock::time_point now) const { return driver_.deadline(now); }
  /// Ends any game, and leaves the room. A `failure` is printed.
  void leave(const std::string& failure = "");

  bool finished() const { return connection_.closed() && driver_.idle(); }
  bool failed() const { return failed_; }
  const BridgeLog& log() const { return log_; }

 private:
  void on_message(const nlohmann::json& message);
  void on_welcome(const nlohmann::json& message);
  void on_state(const nlohmann::json& message);
  void on_round(const nlohmann::json& message);
  void on_roster(const nlohmann::json& message);
  void on_interrupted();
  /// Says why the Battlesnake cannot play in this room, or returns an empty string.
  std::string reason_not_to_play() const;
  void start_round();
  void turn(Direction dir);

  /// What the server tells anew on each connection.
  struct RoomStatus {
    Round round;
    bool last_round = false;
    std::optional<Clock::time_point> starts_at;  ///< Set while the bridge is the host.
  };

  BridgeLog log_;
  Config config_;
  BattlesnakeClient battlesnake_;
  RoomView view_;
  MoveDeadline move_deadline_{view_};
  GameDriver driver_;
  RoomConnection connection_;
  RoomStatus status_;
  std::pair<int, int> last_win_;  // Its match and round. A result is sent again after a reconnection.
  bool online_ = false;           // Whether an update has come on this connection.
  bool leaving_ = false;
  bool failed_ = false;
};

}  // namespace snake::bots

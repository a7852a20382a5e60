#pragma once

#include <chrono>
#include <functional>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>

#include "bots/battlesnake/bridge_log.hpp"
#include "bots/net/websocket_client.hpp"

namespace snake::bots {

/// Keeps a player in a room. It joins, follows the room to another node, and resumes when the connection is lost.
class RoomConnection {
 public:
  struct Config {
    ServerUrl room;
    std::string host_token;  ///< Empty in someone else's room.
    std::string name;
    std::string key;
    std::chrono::seconds reconnect_time{};  ///< How long it goes on trying after a connection is lost.
  };

  struct Handlers {
    /// Gets each message from a `welcome` on, except those that only concern the connection.
    std::function<void(const nlohmann::json&)> on_message;
    /// Called when messages stop, whether or not another `welcome` follows.
    std::function<void()> on_interrupted;
    /// Called when it gives up, with the reason.
    std::function<void(const std::string&)> on_failure;
  };

  RoomConnection(EventLoop& loop, BridgeLog& log, Config config, Handlers handlers);
  RoomConnection(const RoomConnection&) = delete;
  RoomConnection& operator=(const RoomConnection&) = delete;

  /// Call it several times a second.
  void advance(Clock::time_point now);
  /// The message is dropped unless the player is in the room.
  void send(const nlohmann::json& message);
  /// Leaves the room for good.
  void close();

  bool closed() const { return closing_ && !websocket_; }
  const ServerUrl& room() const { return config_.room; }

 private:
  void connect();
  void join();
  void receive(const nlohmann::json& message);
  void on_error(const nlohmann::json& message);
  void follow_move(const std::string& room);
  void on_close(const CloseInfo& info);
  void check_silence(Clock::time_point now);

  EventLoop* loop_;
  BridgeLog* log_;
  Config config_;
  Handlers handlers_;
  std::optional<WebSocketClient> websocket_;
  std::string resume_token_;
  bool joined_ = false;  // On this WebSocket.
  bool has_ever_joined_ = false;
  bool closing_ = false;
  int redirects_ = 0;  // Counted since the last update.

  std::optional<Clock::time_point> connect_at_;
  std::optional<Clock::time_point> lost_at_;  // Set until something follows the next `welcome`.
  Clock::duration retry_delay_{};
  Clock::time_point heard_at_;
  std::optional<Clock::time_point> answer_deadline_;  // Set while the server owes an answer.
};

}  // namespace snake::bots

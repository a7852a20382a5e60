#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "bots/load/load_bot.hpp"
#include "bots/net/websocket_pool.hpp"

namespace snake::bots {

class BotConnection;

/// What the connections of one LoadWorker share.
struct LoadWorkerState {
  ServerUrl url;
  std::unique_ptr<WebSocketPool> websockets;
  /// These must connect again, which they cannot do from within their WebSocket's handler.
  std::vector<BotConnection*> redirected;
  LoadReport report;
  // LiveCounts describes these three.
  int settled = 0;
  int playing = 0;
  int disconnected = 0;
};

/// Joins a LoadBot to its WebSocket, and connects again when the server redirects the bot.
class BotConnection {
 public:
  /// Starts to connect.
  BotConnection(LoadWorkerState& worker, LoadBot::Config config);

  void connect();
  void turn_blindly(Clock::time_point now) { perform(bot_.turn_blindly(now), now); }
  void start_measuring() { bot_.start_measuring(); }
  /// Records in the report whether the bot was still playing when the run ended. It stays connected until `close`.
  void stop_measuring(Clock::time_point now);
  void close() { worker_->websockets->close(websocket_); }

 private:
  void send(std::string_view message);
  void on_message(std::string_view text);
  void perform(const LoadBot::Reply& reply, Clock::time_point now);
  void stop(Clock::time_point now);
  void on_close(const CloseInfo& info);
  void update_counts();

  LoadWorkerState* worker_;
  bool leaving_ = false;
  bool redirected_ = false;  // It is waiting in the worker's `redirected`.
  bool counted_settled_ = false;
  bool counted_playing_ = false;
  WebSocketPool::Id websocket_;
  LoadBot bot_;
};

}  // namespace snake::bots

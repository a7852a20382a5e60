#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "bots/load/persona.hpp"
#include "bots/load/player_timer.hpp"
#include "bots/load/report.hpp"
#include "bots/net/clock.hpp"
#include "common/game/random.hpp"
#include "common/protocol/mirror.hpp"

namespace snake::bots {

/// One player of a load test. It is given the server's messages, returns its replies, and adds what it measures to a
/// report. It uses no socket and no clock.
class LoadBot {
 public:
  /// More `moved` errors in a row than this count as a failure, because nodes that disagree could redirect it for ever.
  static constexpr int max_redirects = 5;

  enum class Behavior : std::uint8_t {
    steering,  ///< Keeps a mirror of its view, and steers by it.
    counting,  ///< Turns at random, but keeps a mirror to count what a view holds.
    blind,     ///< Turns at random, and reads only the type and the ack of an update.
  };

  struct Config {
    int number = 0;    ///< Decides its name and its random seed.
    std::string room;  ///< Empty for quick play.
    std::string_view feed = "delta";
    std::string_view mode;  ///< Empty for the server's own.
    Persona persona = Persona::bot;
    Behavior behavior = Behavior::steering;
  };

  struct Reply {
    enum class Action : std::uint8_t { nothing, send, reconnect, leave };
    Action action = Action::nothing;
    std::string message;
  };

  LoadBot(Config config, LoadReport& report);

  const std::string& room() const { return config_.room; }
  /// True from its welcome on, or from its first update if the server sends no welcome.
  bool playing() const { return playing_; }

  /// The first message of each connection.
  std::string join_message() const;
  Reply on_message(std::string_view text, Clock::time_point now);
  /// Turns left or right from its last direction, at random.
  Reply turn_blindly(Clock::time_point now);
  /// Call it when the ramp is over.
  void start_measuring() { timer_.restart(); }
  /// Call it when the connection or the run has ended.
  void stop(Clock::time_point now);

 private:
  Reply handle(const nlohmann::json& message, Clock::time_point now);
  Reply handle_update(const nlohmann::json& message, bool is_delta, Clock::time_point now);
  Reply handle_error(const nlohmann::json& message);
  void start(Clock::time_point now);
  void record_update(std::string_view text, Clock::time_point now);
  Reply ping_if_due(Clock::time_point now);
  Reply steer_by_mirror(Clock::time_point now);
  Reply turn(Direction dir, Clock::time_point now);

  LoadReport* report_;
  std::unique_ptr<Mirror> mirror_;  // Made at the welcome, unless the bot is blind.
  bool playing_ = false;
  bool has_joined_ = false;
  int redirects_ = 0;
  PlayerTimer timer_;
  Seq seq_ = 0;
  Tick tick_ = 0;  // Only a page reads this from the updates.
  Clock::time_point pinged_at_;
  Clock::time_point promptly_pinged_at_;
  Random random_;
  Config config_;
};

}  // namespace snake::bots

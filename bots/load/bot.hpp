#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "bots/load/report.hpp"
#include "bots/net/client.hpp"
#include "common/game/random.hpp"
#include "common/protocol/mirror.hpp"

namespace snake::bots {

/// One player: messages in, messages out, and what it saw added to a report. It knows no socket and no clock.
class Bot {
 public:
  /// Being sent on more often than this counts as an error, since nodes that disagree would do it for ever.
  static constexpr int max_moves = 5;

  struct Reply {
    enum class Action : std::uint8_t { nothing, send, reconnect, leave };
    Action action = Action::nothing;
    std::string message;
  };

  /// `number` gives it a name and a seed. An empty `room` is quick play.
  Bot(int number, std::string room, Report& report);

  const std::string& room() const { return room_; }
  bool playing() const { return playing_since_.has_value(); }

  /// The first message of each connection.
  std::string join() const;
  Reply receive(std::string_view text, Clock::time_point now);
  /// Its connection is over.
  void stop(Clock::time_point now);

 private:
  Reply answer(const nlohmann::json& message, Clock::time_point now);
  Reply answer_error(const nlohmann::json& message);
  void count_update(Clock::time_point now);
  Reply turn();

  int number_;
  std::string room_;
  Report* report_;
  Random random_;
  Mirror mirror_;
  Seq seq_ = 0;
  int moves_ = 0;
  bool has_joined_ = false;
  std::optional<Clock::time_point> playing_since_;
  std::optional<Clock::time_point> last_update_;
};

}  // namespace snake::bots

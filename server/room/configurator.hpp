#pragma once

#include <string_view>

#include "server/room/broadcaster.hpp"
#include "server/room/game_recorder.hpp"
#include "server/room/room_context.hpp"
#include "server/room/tick_policy.hpp"

namespace snake {

/// Changes the settings of a hosted room. The members keep their ids and seats, and go on to a new board.
class Configurator {
 public:
  Configurator(RoomContext& room, Feed& feed, TickPolicy& tick_policy, GameRecorder& recorder, Broadcaster& broadcaster)
      : room_(&room), feed_(&feed), tick_policy_(&tick_policy), recorder_(&recorder), broadcaster_(&broadcaster) {}

  /// `text` is the `configure` message. Throws BadInput or Refusal, and has then changed nothing.
  void configure(const Member& host, std::string_view text, Time now);

 private:
  std::shared_ptr<const RoomConfig> read_config(std::string_view text) const;
  void restart_game(std::shared_ptr<const RoomConfig> config);
  void welcome_everyone(Time now);

  RoomContext* room_;
  Feed* feed_;
  TickPolicy* tick_policy_;
  GameRecorder* recorder_;
  Broadcaster* broadcaster_;
  TokenBucket changes_;
  TokenBucket attempts_;
};

}  // namespace snake

#pragma once

#include "server/room/configurator.hpp"
#include "server/room/heartbeat_monitor.hpp"
#include "server/room/room_context.hpp"
#include "server/room/room_moderator.hpp"
#include "server/room/seating.hpp"
#include "server/room/tick_policy.hpp"

namespace snake {

/// Carries out the messages that a room's members send.
class MessageHandler {
 public:
  MessageHandler(RoomContext& room, Feed& feed, Seating& seating, TickPolicy& tick_policy,
                 const HeartbeatMonitor& heartbeats, Configurator& configurator, RoomModerator& moderator)
      : room_(&room),
        feed_(&feed),
        seating_(&seating),
        tick_policy_(&tick_policy),
        heartbeats_(&heartbeats),
        configurator_(&configurator),
        moderator_(&moderator) {}

  /// If the message is refused, the member is sent an `error`.
  void on_message(Member& member, const ClientMessage& message, Time now);

 private:
  // There is one of these for each type of message. Each throws BadInput or Refusal before it changes the game.
  static void handle(Member& member, const Join& join, Time now);
  void handle(Member& member, const Turn& turn, Time now);
  void handle(Member& member, const Boost& boost, Time now);
  void handle(Member& member, const Spawn& spawn, Time now);
  void handle(Member& member, const Watch& watch, Time now);
  void handle(Member& member, const Pause& pause, Time now);
  void handle(Member& member, const Start& start, Time now);
  void handle(Member& member, const Remove& remove, Time now);
  void handle(Member& member, const Readmit& readmit, Time now);
  void handle(Member& member, const Excuse& excuse, Time now);
  void handle(Member& member, const Configure& configure, Time now);
  void handle(Member& member, const Rematch& rematch, Time now);
  void handle(Member& member, const Lock& lock, Time now);
  void handle(Member& member, const HandOver& hand_over, Time now);
  void handle(Member& member, const Spectate& spectate, Time now);
  void handle(Member& member, const ChangeProfile& change, Time now);
  void handle(Member& member, const ChooseTeam& choice, Time now);
  void handle(Member& member, const React& react, Time now);
  void handle(Member& member, const Ping& ping, Time now);

  void change_profile(Member& member, const ChangeProfile& change);
  void check_stamp(TickStep due) const;
  /// A maker whose role was taken over gets it back by using it.
  void require_host(const Member& member);
  void require_hosted_room() const;
  /// Makes a request that starts a round. If the host is idle, any member may, and so takes over the role.
  void start_play(Member& member, void (Match::*request)());

  RoomContext* room_;
  Feed* feed_;
  Seating* seating_;
  TickPolicy* tick_policy_;
  const HeartbeatMonitor* heartbeats_;
  Configurator* configurator_;
  RoomModerator* moderator_;
};

}  // namespace snake

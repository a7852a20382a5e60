#pragma once

#include <memory>
#include <optional>

#include "server/feed/feed.hpp"
#include "server/matchmaking/room_status.hpp"
#include "server/room/broadcaster.hpp"
#include "server/room/game_recorder.hpp"
#include "server/room/heartbeat_monitor.hpp"
#include "server/room/idle_monitor.hpp"
#include "server/room/join_handler.hpp"
#include "server/room/message_handler.hpp"
#include "server/room/room_context.hpp"
#include "server/room/room_moderator.hpp"
#include "server/room/seating.hpp"
#include "server/room/tick_policy.hpp"

namespace snake {

/// A match and the clients in it. A room lives on one thread, and touches no socket, disk or clock: it is told the
/// time, and all that it sends goes to an `Outbox`.
class Room {
 public:
  Room(std::shared_ptr<const RoomConfig> config, const RoomServices& services, FeedWorkspace& feed_workspace,
       const RoomRecord& record);
  Room(const Room&) = delete;
  Room& operator=(const Room&) = delete;

  const RoomConfig& config() const { return *context_.config; }
  bool empty() const { return context_.roster.members().empty(); }
  /// Returns the room's status for the registry, if it has changed since the last call.
  std::optional<RoomStatus> take_status();

  /// Answers a `join`, and returns whether the client is now in the room.
  bool on_join(ClientId client, const Reservation& reservation, Time now);
  // These three ignore a client that is no longer in the room.
  void on_message(ClientId client, const ClientMessage& message, Time now);
  void on_refresh(ClientId client);
  void on_disconnect(ClientId client, bool keep_seat, Time now);

  /// When `wake` must next be called, if ever.
  std::optional<Time> deadline() const;
  /// Whether `wake` may be called before the deadline, because every player of a lockstep room has answered.
  bool is_ready() const { return tick_policy_->is_ready(); }
  /// Frees the seats that are no longer kept, and plays a tick if the room is running.
  void wake(Time now);

  /// Starts loading into the cache what `wake` will read. A small room's tick is mostly waiting for memory, and this
  /// lets those waits overlap.
  void prefetch() const;

  RoomModerator& moderator() { return moderator_; }
  /// Closes every connection, and ends the room for good.
  void end(CloseCode code);
  /// Saves the scores of the lives in progress, and the replay of the game so far. Call this last of all.
  void flush_records() { recorder_.flush(); }

 private:
  void tick(Time now);

  RoomContext context_;
  Feed feed_;
  std::unique_ptr<TickPolicy> tick_policy_;
  GameRecorder recorder_{context_};
  Seating seating_{context_, *tick_policy_, recorder_};
  JoinHandler join_handler_{context_, seating_};
  RoomModerator moderator_{context_, seating_, feed_};
  HeartbeatMonitor heartbeats_{context_, *tick_policy_};
  IdleMonitor idle_monitor_{context_, seating_};
  Broadcaster broadcaster_{context_, feed_, *tick_policy_, recorder_};
  Configurator configurator_{context_, feed_, *tick_policy_, recorder_, broadcaster_};
  MessageHandler message_handler_{context_, feed_, seating_, *tick_policy_, heartbeats_, configurator_, moderator_};

  std::shared_ptr<const RoomConfig> reported_config_ = context_.config;
  std::uint64_t reported_roster_version_ = 0;
  bool must_report_ = false;  // The registry needs a status even if the roster is the same.
};

}  // namespace snake

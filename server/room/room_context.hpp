#pragma once

#include <memory>
#include <string_view>

#include "server/match/match.hpp"
#include "server/matchmaking/room_config.hpp"
#include "server/room/host_role.hpp"
#include "server/room/house_bot_claim.hpp"
#include "server/room/reactions.hpp"
#include "server/room/room_services.hpp"
#include "server/room/roster.hpp"

namespace snake {

/// The state that the parts of one room share.
struct RoomContext {
  /// The room goes on from its `record`, with everyone in it as a former member.
  RoomContext(std::shared_ptr<const RoomConfig> room_config, const RoomServices& room_services,
              const RoomRecord& record);

  /// What the room would go on from if everyone left now.
  RoomRecord record() const;
  const Settings& settings() const { return match.settings(); }
  bool is_seat_held_for_maker() const;
  /// Does nothing if the member has no connection.
  void send(const Member& member, std::string_view message) const {
    if (member.client) services.outbox.send(*member.client, message);
  }

  std::shared_ptr<const RoomConfig> config;
  const RoomServices services;

  PlayerDirectory directory;
  Roster roster;
  HostRole host;
  Standings standings;
  Match match;
  HouseBotClaim house_bots{services};
  Reactions reactions;
  bool locked;  ///< The host lets no newcomer in.
};

}  // namespace snake

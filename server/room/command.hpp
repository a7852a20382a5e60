#pragma once

#include <memory>
#include <string>
#include <variant>

#include "common/protocol/client_messages.hpp"
#include "server/room/outbox.hpp"
#include "server/room/settings.hpp"
#include "server/room/visitor.hpp"

namespace snake {

/// All that is fixed about a room. Any thread may read it.
struct Charter {
  std::string code;
  Settings settings;
  std::uint64_t seed = 0;
  std::size_t hall = 0;
  bool listed = false;
  std::string host_token;  ///< Empty unless the room is hosted.
};

struct Arrive {
  std::shared_ptr<const Charter> charter;
  Join join;
  Visitor visitor;
  bool maker_has_come = false;  ///< Someone has presented the room's host token, now or before.
};

/// The connection has ended.
struct Depart {
  bool keep_place = false;
};

/// The client missed updates, and needs its whole view.
struct Refresh {};

/// One thing that a connection tells the hall of its room.
struct Command {
  ClientId client{};
  std::variant<Arrive, ClientMessage, Refresh, Depart> what;
};

}  // namespace snake

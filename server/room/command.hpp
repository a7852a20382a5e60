#pragma once

#include <memory>
#include <variant>

#include "common/protocol/client_messages.hpp"
#include "server/room/charter.hpp"
#include "server/room/outbox.hpp"
#include "server/room/visitor.hpp"

namespace snake {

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

#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "common/protocol/errors.hpp"
#include "server/room/command.hpp"

namespace snake {

/// One thing that a room sends to a connection.
struct Delivery {
  enum class Kind : std::uint8_t {
    message,
    unhurried_message,
    update,
    whole_update,
    join_accepted,
    join_refused,
    close
  };

  ClientId client{};
  Kind kind = Kind::message;
  CloseCode code = CloseCode::normal;  ///< This is used only with `close`.
  std::uint32_t size = 0;              ///< How many bytes of the batch's `frames` belong to this delivery.
};

/// Everything that one worker has to pass to another. It crosses between threads as a whole, so that many players share
/// the cost of crossing.
struct MessageBatch {
  std::vector<Command> commands;
  std::vector<Delivery> deliveries;
  std::string frames;  ///< The WebSocket frames of all the deliveries, in order.

  bool empty() const { return commands.empty() && deliveries.empty(); }
  void clear() {
    commands.clear();
    deliveries.clear();
    frames.clear();
  }
};

}  // namespace snake

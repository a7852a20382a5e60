#pragma once

#include "server/net/call.hpp"
#include "server/net/commons.hpp"

namespace snake {

// The routes that read the store, and so answer later. Each throws BadInput or Refusal.
Promise list_scores(Commons& commons, const Call& call);
Promise send_replay(Commons& commons, const Call& call);

}  // namespace snake

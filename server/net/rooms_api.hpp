#pragma once

#include "server/net/call.hpp"
#include "server/net/commons.hpp"

namespace snake {

// The /api/rooms routes. Each throws BadInput or Refusal.
HttpResponse list_rooms(Commons& commons, const Call& call);
HttpResponse make_room(Commons& commons, const Call& call);
HttpResponse describe_room(Commons& commons, const Call& call);
HttpResponse draw_invitation(Commons& commons, const Call& call);

}  // namespace snake

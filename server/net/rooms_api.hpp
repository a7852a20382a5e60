#pragma once

#include "server/net/call.hpp"
#include "server/room/directory.hpp"

namespace snake {

// The /api/rooms routes. Each throws BadInput or Refusal.
HttpResponse list_rooms(Directory& directory, const Call& call);
HttpResponse make_room(Directory& directory, const Call& call);
HttpResponse describe_room(Directory& directory, const Call& call);
HttpResponse draw_invitation(Directory& directory, const Call& call);

}  // namespace snake

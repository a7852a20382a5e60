#pragma once

#include <string>

#include "server/net/http.hpp"
#include "server/room/directory.hpp"

namespace snake {

/// One request to the API.
struct Call {
  const HttpRequest& request;
  std::string name;  ///< What stood for the `*` in the route.
  Visitor visitor;
  Time now;
};

// The /api/rooms routes. Each throws BadInput or Refusal.
HttpResponse list_rooms(Directory& directory, const Call& call);
HttpResponse make_room(Directory& directory, const Call& call);
HttpResponse describe_room(Directory& directory, const Call& call);
HttpResponse draw_invitation(Directory& directory, const Call& call);

}  // namespace snake

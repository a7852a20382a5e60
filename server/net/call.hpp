#pragma once

#include <string>

#include "server/net/http.hpp"
#include "server/room/time.hpp"

namespace snake {

/// One request to a route.
struct Call {
  const HttpRequest& request;
  std::string name;  ///< What stood for the `*` in the route.
  Visitor visitor;
  Time now;
};

}  // namespace snake

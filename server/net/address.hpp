#pragma once

#include "server/net/http.hpp"

namespace snake {

/// Who a request counts against.
Visitor visitor_of(const HttpRequest& request);

}  // namespace snake

#pragma once

#include "server/net/config.hpp"

namespace snake {

/// Asks the server that runs with this configuration for /healthz. Throws unless the answer is 200.
void check_health(const Config& config);

}  // namespace snake

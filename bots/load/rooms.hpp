#pragma once

#include <string>
#include <vector>

#include "bots/net/url.hpp"

namespace snake::bots {

/// Makes `count` private arenas that hold `players` between them, and returns their codes.
/// Throws std::runtime_error if the server refuses one.
std::vector<std::string> make_rooms(const Url& server, int count, int players);

}  // namespace snake::bots

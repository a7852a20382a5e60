#pragma once

#include <cstdint>
#include <string>

namespace snake {

// All from the operating system's random source.

/// Six letters and digits, with none that looks like another.
std::string new_room_code();
/// 128 bits, in hexadecimal.
std::string new_token();
std::uint64_t new_seed();

}  // namespace snake

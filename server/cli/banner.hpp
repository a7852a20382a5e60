#pragma once

#include <cstdint>
#include <string>

namespace snake {

/// Prints the address to open, and how others can join.
void print_banner(const std::string& address, std::uint16_t port);

}  // namespace snake

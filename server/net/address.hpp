#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>

#include "server/room/visitor.hpp"

namespace snake {

/// A range of IP addresses. IPv4 ones are kept in their mapped IPv6 form.
struct Network {
  std::array<unsigned char, 16> address{};
  unsigned short prefix = 128;
};

/// Reads `10.0.0.0/8`, `fd00::/8` or a single address.
std::optional<Network> parse_network(std::string_view text);

bool is_among(std::string_view address, std::span<const Network> networks);

/// Who a request from `peer` counts against. Each trusted proxy vouches for the entry of `forwarded_for` before it.
Visitor visitor_of(std::string_view peer, std::string_view forwarded_for, std::span<const Network> proxies);

}  // namespace snake

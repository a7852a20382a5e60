#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>

#include "server/limits/client_address.hpp"

namespace snake {

/// An IPv6 address, or an IPv4 address in its mapped IPv6 form.
using IpAddress = std::array<unsigned char, 16>;

/// A range of IP addresses.
struct IpNetwork {
  IpAddress address{};
  unsigned short prefix = 128;
};

/// Reads `10.0.0.0/8`, `fd00::/8` or a single address.
std::optional<IpNetwork> parse_network(std::string_view text);

/// Whether the network is small enough to belong to one organisation: at most a /16 of IPv4, or a /48 of IPv6.
bool is_one_site(const IpNetwork& network);

bool is_in_networks(std::string_view address, std::span<const IpNetwork> networks);

/// Finds the address that a request from `peer` counts against. It reads `forwarded_for` from its end, and believes an
/// entry only if a trusted proxy added it. If the address that it finds is in `exempt`, it counts as a private one.
ClientAddress client_address(std::string_view peer, std::string_view forwarded_for, std::span<const IpNetwork> proxies,
                             std::span<const IpNetwork> exempt = {});

}  // namespace snake

#include "server/net/address.hpp"

#include <algorithm>
#include <boost/asio/ip/address.hpp>
#include <boost/asio/ip/network_v4.hpp>
#include <boost/asio/ip/network_v6.hpp>

namespace snake {
namespace {

namespace ip = boost::asio::ip;

/// One form for both families: an IPv4 address is its mapped IPv6 one.
ip::address_v6 as_v6(const ip::address& address) {
  return address.is_v4() ? ip::make_address_v6(ip::v4_mapped, address.to_v4())
                         : ip::address_v6(address.to_v6().to_bytes());
}

bool within(const ip::address_v6& address, const ip::network_v6& network) {
  return ip::network_v6(address, network.prefix_length()).network() == network.network();
}

bool is_public(const ip::address_v6& address) {
  static const std::array local{ip::make_network_v6("::ffff:127.0.0.0/104"),
                                ip::make_network_v6("::ffff:10.0.0.0/104"),
                                ip::make_network_v6("::ffff:172.16.0.0/108"),
                                ip::make_network_v6("::ffff:192.168.0.0/112"),
                                ip::make_network_v6("::ffff:169.254.0.0/112"),
                                ip::make_network_v6("::1/128"),
                                ip::make_network_v6("fe80::/10"),
                                ip::make_network_v6("fc00::/7")};
  return std::ranges::none_of(local, [&](const ip::network_v6& network) { return within(address, network); });
}

}  // namespace

Visitor visitor_of(const HttpRequest& request) {
  const ip::address_v6 address = as_v6(ip::make_address(request.peer));
  if (!is_public(address)) return {};
  // One IPv6 customer has a whole /64 to pick addresses from.
  return {ip::network_v6(address, address.is_v4_mapped() ? 128 : 64).network().to_string()};
}

}  // namespace snake

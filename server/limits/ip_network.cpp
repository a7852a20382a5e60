#include "server/limits/ip_network.hpp"

#include <algorithm>
#include <arpa/inet.h>
#include <boost/algorithm/string/trim.hpp>
#include <charconv>

namespace snake {
namespace {

std::optional<IpAddress> parse_address(std::string_view text) {
  const bool is_ipv4 = text.find(':') == std::string_view::npos;
  // A link-local IPv6 address may end in a scope, such as `%eth0`.
  const std::string ipv6 = is_ipv4 ? "::ffff:" + std::string(text) : std::string(text.substr(0, text.find('%')));
  IpAddress address{};
  const bool is_valid =
      (!is_ipv4 || text.find('.') != std::string_view::npos) && inet_pton(AF_INET6, ipv6.c_str(), address.data()) == 1;
  return is_valid ? std::optional(address) : std::nullopt;
}

std::string to_text(const IpAddress& address) {
  std::array<char, INET6_ADDRSTRLEN> text{};
  return inet_ntop(AF_INET6, address.data(), text.data(), text.size());
}

/// Reads one entry of X-Forwarded-For. Some proxies add the client's port: `203.0.113.9:5000`, `[2001:db8::1]:5000`.
std::optional<IpAddress> parse_entry(std::string_view entry) {
  const std::string text = boost::trim_copy(std::string(entry));
  if (text.starts_with('[')) return parse_address(text.substr(1, text.find(']') - 1));
  return parse_address(std::ranges::count(text, ':') == 1 ? text.substr(0, text.find(':')) : text);
}

/// Clears all but the first `bits` bits.
IpAddress first_bits(IpAddress address, int bits) {
  for (unsigned char& byte : address) {
    byte &= 0xff00U >> std::clamp(bits, 0, 8);
    bits -= 8;
  }
  return address;
}

bool is_within(const IpAddress& address, std::span<const IpNetwork> networks) {
  return std::ranges::any_of(networks, [&](const IpNetwork& network) {
    return first_bits(address, network.prefix) == first_bits(network.address, network.prefix);
  });
}

bool is_public(const IpAddress& address) {
  const auto known = [](std::string_view text) { return parse_network(text).value(); };
  static const std::array local{known("127.0.0.0/8"),    known("10.0.0.0/8"),     known("172.16.0.0/12"),
                                known("192.168.0.0/16"), known("169.254.0.0/16"), known("::1"),
                                known("fe80::/10"),      known("fc00::/7")};
  return !is_within(address, local);
}

}  // namespace

std::optional<IpNetwork> parse_network(std::string_view text) {
  const std::size_t slash = text.find('/');
  const auto address = parse_address(text.substr(0, slash));
  if (!address) return std::nullopt;
  IpNetwork network{*address};
  if (slash == std::string_view::npos) return network;

  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data() + slash + 1, end, network.prefix);
  const int most = text.find(':') == std::string_view::npos ? 32 : 128;
  if (error != std::errc() || stop != end || network.prefix > most) return std::nullopt;
  network.prefix += 128 - most;
  return network;
}

bool is_one_site(const IpNetwork& network) {
  // An IPv6 network such as ::/64 holds all of IPv4, in its mapped form.
  const int compared = std::min<int>(network.prefix, 96);
  const bool holds_ipv4 =
      first_bits(network.address, compared) == first_bits(parse_address("0.0.0.0").value(), compared);
  return network.prefix >= (holds_ipv4 ? 96 + 16 : 48);
}

bool is_in_networks(std::string_view address, std::span<const IpNetwork> networks) {
  return is_within(parse_address(address).value(), networks);
}

ClientAddress client_address(std::string_view peer, std::string_view forwarded_for, std::span<const IpNetwork> proxies,
                             std::span<const IpNetwork> exempt) {
  IpAddress address = parse_address(peer).value();
  while (!forwarded_for.empty() && is_within(address, proxies)) {
    const std::size_t start = forwarded_for.rfind(',') + 1;
    const auto entry = parse_entry(forwarded_for.substr(start));
    // Clients that the proxy cannot name share one allowance, so that none of them gets the proxy's exemption.
    if (!entry) return {std::string(ClientAddress::unknown)};
    address = *entry;
    forwarded_for = forwarded_for.substr(0, start == 0 ? 0 : start - 1);
  }
  if (!is_public(address) || is_within(address, exempt)) return {};
  // One IPv6 customer has a whole /64 to pick addresses from.
  static const IpNetwork ipv4 = parse_network("0.0.0.0/0").value();
  return {to_text(is_within(address, {&ipv4, 1}) ? address : first_bits(address, 64))};
}

}  // namespace snake

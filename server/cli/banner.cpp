#include "server/cli/banner.hpp"

#include <arpa/inet.h>
#include <array>
#include <fmt/format.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <vector>

namespace snake {
namespace {

std::vector<std::string> network_addresses() {
  std::vector<std::string> addresses;
  ifaddrs* interfaces = nullptr;
  if (getifaddrs(&interfaces) != 0) return addresses;
  for (const ifaddrs* each = interfaces; each != nullptr; each = each->ifa_next) {
    const bool usable = (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
    if (!usable || each->ifa_addr == nullptr || each->ifa_addr->sa_family != AF_INET) continue;
    std::array<char, INET_ADDRSTRLEN> text{};
    const in_addr& address = reinterpret_cast<const sockaddr_in*>(each->ifa_addr)->sin_addr;
    addresses.emplace_back(inet_ntop(AF_INET, &address, text.data(), text.size()));
  }
  freeifaddrs(interfaces);
  return addresses;
}

std::string url(const std::string& host, std::uint16_t port) {
  return fmt::format("http://{}:{}/", host.find(':') == std::string::npos ? host : "[" + host + "]", port);
}

}  // namespace

std::string banner(const Site& site, const std::string& address, std::uint16_t port) {
  const bool everywhere = address == "0.0.0.0" || address == "::";
  std::string text = fmt::format("Snake Arena is running. Play at {}\n",
                                 url(everywhere || address == "127.0.0.1" ? "localhost" : address, port));
  if (!site.public_url.empty()) {
    text += fmt::format("Others join at {}\n", site.public_url);
    if (site.reach == Reach::local) text += "Unless a proxy on this computer serves that address, add --host 0.0.0.0\n";
  } else if (site.reach == Reach::container) {
    // A container's own address is of no use to anyone outside it.
    text += "Others join at the network address of the computer that runs this container, on the published port.\n";
  } else if (site.reach == Reach::local) {
    text += "Only this computer can connect. To let others on your network join, add --host 0.0.0.0\n";
  } else {
    for (const std::string& host : everywhere ? network_addresses() : std::vector{address}) {
      text += fmt::format("Others on your network join at {}\n", url(host, port));
    }
  }
  return text + "Press Ctrl+C to stop.\n";
}

}  // namespace snake

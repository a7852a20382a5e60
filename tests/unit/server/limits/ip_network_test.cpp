#include "server/limits/ip_network.hpp"

#include <gtest/gtest.h>

namespace snake {
namespace {

TEST(ClientAddress, OnlyPublicOnesCountAndIpv6CountsByItsNetwork) {
  const auto network = [](const std::string& peer) { return client_address(peer, "", {}).network; };
  for (const char* local : {"127.0.0.2", "10.1.2.3", "172.16.0.1", "172.31.255.255", "192.168.1.1", "169.254.0.9",
                            "::1", "fe80::1%1", "fd00::1", "::ffff:10.0.0.1"}) {
    EXPECT_EQ(network(local), "") << local;
  }
  for (const char* global : {"172.32.0.1", "100.64.0.1", "203.0.113.9", "2001:db8::1"}) {
    EXPECT_NE(network(global), "") << global;
  }
  EXPECT_EQ(network("203.0.113.9"), network("::ffff:203.0.113.9"));
  EXPECT_NE(network("203.0.113.9"), network("203.0.113.10"));
  EXPECT_EQ(network("2001:db8::1"), network("2001:db8::ffff:2"));
  EXPECT_NE(network("2001:db8::1"), network("2001:db8:0:1::1"));
}

TEST(IpNetwork, HoldsExactlyTheAddressesWithItsPrefix) {
  const auto holds = [](const char* network, const char* address) {
    return is_in_networks(address, std::vector{parse_network(network).value()});
  };
  EXPECT_TRUE(holds("192.0.2.64/27", "192.0.2.95"));
  EXPECT_FALSE(holds("192.0.2.64/27", "192.0.2.96"));
  EXPECT_TRUE(holds("0.0.0.0/0", "203.0.113.9"));
  EXPECT_FALSE(holds("0.0.0.0/0", "2001:db8::1"));
  EXPECT_TRUE(holds("2001:DB8::/33", "2001:db8:7fff::1"));
  EXPECT_FALSE(holds("2001:db8::/33", "2001:db8:8000::1"));
  EXPECT_FALSE(holds("192.0.2.1", "192.0.2.0"));
}

TEST(IpNetwork, AnythingElseIsRefused) {
  for (const char* text :
       {"", "1", "beef", "10.0.0", "10.0.0.256", "10.0.0.0/33", "10.0.0.0/", "::/129", "localhost"}) {
    EXPECT_FALSE(parse_network(text).has_value()) << text;
  }
}

TEST(ClientAddress, AnExemptOneIsBelievedOnlyFromThePeerOrATrustedProxy) {
  const std::vector proxies{parse_network("10.0.0.1").value()};
  const std::vector exempt{parse_network("192.0.2.7").value(), parse_network("2001:db8::7").value()};
  const auto is_exempt = [&](const char* peer, const char* forwarded_for) {
    return client_address(peer, forwarded_for, proxies, exempt).is_exempt();
  };
  EXPECT_TRUE(is_exempt("192.0.2.7", ""));
  EXPECT_TRUE(is_exempt("10.0.0.1", "192.0.2.7"));
  EXPECT_TRUE(is_exempt("10.0.0.1", "2001:db8::7"));
  EXPECT_FALSE(is_exempt("10.0.0.1", "2001:db8::8"));
  EXPECT_FALSE(is_exempt("203.0.113.9", "192.0.2.7"));
  EXPECT_FALSE(is_exempt("10.0.0.1", "192.0.2.7, 203.0.113.9"));
  EXPECT_FALSE(is_exempt("10.0.0.1", "192.0.2.7, junk"));
}

TEST(IpNetwork, OneSiteIsASmallPartOfTheInternet) {
  for (const char* site : {"192.0.2.7", "198.18.0.0/16", "2001:db8::/48", "2001:db8::7"}) {
    EXPECT_TRUE(is_one_site(parse_network(site).value())) << site;
  }
  for (const char* wider : {"0.0.0.0/0", "198.18.0.0/15", "2001:db8::/47", "::/0", "::/64", "::ffff:0:0/96"}) {
    EXPECT_FALSE(is_one_site(parse_network(wider).value())) << wider;
  }
}

TEST(ClientAddress, ACarriersSharedRangeNamesNoOneClient) {
  EXPECT_FALSE(ClientAddress{"100.64.0.1"}.names_one_client());
  EXPECT_TRUE(ClientAddress{"203.0.113.9"}.names_one_client());
  EXPECT_TRUE(ClientAddress{"2001:db8::"}.names_one_client());
}

}  // namespace
}  // namespace snake

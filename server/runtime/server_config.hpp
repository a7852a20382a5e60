#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "server/api/site.hpp"
#include "server/cluster/redis.hpp"
#include "server/limits/ip_network.hpp"
#include "server/limits/limits.hpp"
#include "server/match/settings.hpp"

namespace snake {

/// How the flags ask the server to run.
struct ServerConfig {
  static constexpr std::size_t max_threads = 256;

  std::string host = "127.0.0.1";
  std::uint16_t port = 8080;
  Site site;
  std::size_t threads = 1;
  Settings settings;  ///< These are for quick play in the server's default mode.
  std::optional<std::uint64_t> seed;
  std::vector<std::string> allowed_origins;  ///< Each is in the form that `clean_origin` gives.
  std::vector<IpNetwork> trusted_proxies;
  std::vector<IpNetwork> exempt_addresses;  ///< The limits for one address do not apply to these.
  std::filesystem::path data_dir;
  std::string node;  ///< This is empty unless the server is in a cluster.
  std::optional<RedisAddress> redis;
  std::string admin_token;  ///< Without one, the admin page and its API do not exist.
  std::vector<std::string> blocked_words;
  Limits limits;
};

}  // namespace snake

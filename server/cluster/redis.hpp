#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

struct redisContext;

namespace snake {

struct RedisAddress {
  std::string host;
  std::uint16_t port = 6379;
  std::string user;
  std::string password;
  std::string database;
};

/// Throws BadInput, which starts with "redis" and never repeats the URL, since that may hold a password.
RedisAddress parse_redis_url(std::string_view text);

/// One blocking connection. A call that fails, or waits longer than its patience, throws; the connection is then spent.
class Redis {
 public:
  Redis(const RedisAddress& address, std::chrono::milliseconds patience);

  /// The reply's items, or the reply as one. A number is given as text, and nil as empty text.
  std::vector<std::string> ask(const std::vector<std::string>& command);

 private:
  std::unique_ptr<redisContext, void (*)(redisContext*)> context_;
};

}  // namespace snake

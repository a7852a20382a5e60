#pragma once

#include <gmock/gmock.h>

#include "tests/server/client.hpp"

namespace snake::test {

inline const std::string ping = R"({"type":"ping","t":1})";

inline Server behind_a_proxy(std::vector<std::string> flags = {}) {
  flags.insert(flags.end(), {"--trusted-proxy", "127.0.0.1"});
  return Server(flags);
}

inline double seconds_since(bots::Clock::time_point start) {
  return std::chrono::duration<double>(bots::Clock::now() - start).count();
}

/// Counts the tries that pass before one is refused: a whole burst, and no more than has been earned meanwhile.
inline void expect_rate(int burst, double a_second, const std::function<bool()>& passes) {
  const auto start = bots::Clock::now();
  int passed = 0;
  while (passes()) ASSERT_LE(++passed, burst + a_second * seconds_since(start) + 1);
  EXPECT_GE(passed, burst);
}

inline bots::HttpResponse post_room(const Server& server, const bots::Headers& headers = {},
                                    const std::string& body = "") {
  return server.fetch({"POST", "/api/rooms", headers, body});
}

}  // namespace snake::test

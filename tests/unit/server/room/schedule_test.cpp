// When rooms tick.

#include <gtest/gtest.h>

#include "tests/support/game/in_memory_server.hpp"

namespace snake::test {
namespace {

using namespace std::chrono_literals;

TEST(Schedule, RoomsThatOpenInOneSlotShareAWakeUpAndKeepTheirOwnBoards) {
  InMemoryServer server({{"mode", "classic"}, {"tick_ms", 100}});
  const Time start = server.now;
  server.now = start + 1ms;
  const InMemoryClient& first = server.join({{"name", "Ada"}});
  server.now = start + 4ms;
  const InMemoryClient& second = server.join({{"name", "Bo"}});
  server.now = start + 6ms;
  const InMemoryClient& third = server.join();

  server.tick();
  EXPECT_EQ(server.now, start + 105ms);
  EXPECT_EQ(first.own().at("name"), "Ada");
  EXPECT_EQ(second.own().at("name"), "Bo");
  EXPECT_TRUE(third.last("state").is_null());
  server.tick();
  EXPECT_EQ(server.now, start + 110ms);
  EXPECT_TRUE(third.alive());
}

}  // namespace
}  // namespace snake::test

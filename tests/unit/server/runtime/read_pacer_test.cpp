#include "server/runtime/read_pacer.hpp"

#include <gtest/gtest.h>

namespace snake {
namespace {

using namespace std::chrono_literals;

class PacedWorker : public testing::Test {
 protected:
  void receive(int messages, Time now) {
    for (int i = 0; i < messages; ++i) pacer.count_message(now);
  }

  ReadPacer pacer;
  Time start = Time(1h);
};

TEST_F(PacedWorker, RestsOnlyInASlotThatBroughtSeveralMessages) {
  receive(2, start + 1ms);
  EXPECT_EQ(pacer.end_of_rest(start + 1ms), std::nullopt);
  receive(1, start + 2ms);
  EXPECT_EQ(pacer.end_of_rest(start + 2ms), start + 5ms);
  EXPECT_EQ(pacer.end_of_rest(start + 5ms), std::nullopt);
  receive(2, start + 6ms);
  EXPECT_EQ(pacer.end_of_rest(start + 6ms), std::nullopt);
}

TEST_F(PacedWorker, DoesNotRestWhileALockstepRoomPlays) {
  pacer.count_urgent_message(start);
  receive(100, start + 41ms);
  EXPECT_EQ(pacer.end_of_rest(start + 41ms), std::nullopt);
  receive(100, start + 51ms);
  EXPECT_EQ(pacer.end_of_rest(start + 51ms), start + 55ms);
}

TEST_F(PacedWorker, MailThatCameBeforeTheRestPreventsIt) {
  const Time end = Clock::now() + 1min;
  pacer.interrupt();
  pacer.rest_until(end);
  EXPECT_LT(Clock::now(), end);
}

}  // namespace
}  // namespace snake

#include "bots/load/limit_search.hpp"

#include <gmock/gmock.h>
#include <vector>

namespace snake::bots {
namespace {

using testing::ElementsAre;

/// The sizes of the runs against a server that holds `limit` players.
std::vector<int> sizes_tried(LimitSearch search, int limit) {
  std::vector<int> sizes;
  while (const auto players = search.next()) {
    sizes.push_back(*players);
    if (*players <= limit) {
      search.record_held(*players);
    } else {
      search.record_missed(*players);
    }
  }
  return sizes;
}

TEST(LimitSearch, DoublesAndThenNarrowsToFivePercent) {
  EXPECT_THAT(sizes_tried({1000, 60'000}, 5200), ElementsAre(1000, 2000, 4000, 8000, 6000, 5000, 5500, 5250));
}

TEST(LimitSearch, GoesDownFromAFirstRunThatMisses) {
  EXPECT_THAT(sizes_tried({40, 60'000}, 7), ElementsAre(40, 20, 10, 5, 7, 8));
  EXPECT_THAT(sizes_tried({4, 60'000}, 0), ElementsAre(4, 2, 1));
}

TEST(LimitSearch, StopsAtItsCeiling) {
  EXPECT_THAT(sizes_tried({40, 100}, 5000), ElementsAre(40, 80, 100));
  EXPECT_THAT(sizes_tried({40, 10}, 5000), ElementsAre(10));
}

}  // namespace
}  // namespace snake::bots

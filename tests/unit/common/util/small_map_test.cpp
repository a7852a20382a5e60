#include "common/util/small_map.hpp"

#include <gmock/gmock.h>
#include <map>
#include <stdexcept>
#include <vector>

#include "common/game/random.hpp"

namespace snake {
namespace {

TEST(SmallMap, AgreesWithAnOrderedMapAsItGrowsAndShrinks) {
  constexpr int keys = 14;
  SmallMap<int, int> map;
  std::map<int, int> expected;
  Random random(1);
  for (int change = 0; change < 300; ++change) {
    const int changed = random.below(keys);
    if (random.one_in(2)) {
      map.set(changed, change);
      expected[changed] = change;
    } else {
      map.erase(changed);
      expected.erase(changed);
    }

    std::map<int, int> found;
    for (int key = 0; key < keys; ++key) {
      if (map.find(key) != nullptr) found[key] = map.at(key);
    }
    ASSERT_EQ(found, expected);
    std::size_t visits = 0;
    map.each_value([&](int) { ++visits; });
    ASSERT_EQ(visits, expected.size());
    ASSERT_EQ(map.empty(), expected.empty());
  }
  EXPECT_THROW(map.at(keys), std::out_of_range);
}

}  // namespace
}  // namespace snake

#include "bots/contest/table.hpp"

#include <gmock/gmock.h>

namespace snake::bots {
namespace {

TEST(WinInterval, IsWilsons) {
  EXPECT_NEAR(win_interval(50, 100).low, 0.4038, 0.0001);
  EXPECT_NEAR(win_interval(50, 100).high, 0.5962, 0.0001);
  EXPECT_NEAR(win_interval(0, 10).low, 0, 1e-9);
  EXPECT_NEAR(win_interval(0, 10).high, 0.2775, 0.0001);
}

TEST(ContestTable, RanksByPointsAndSharesAPlaceBetweenEquals) {
  std::vector<ContestResults::Row> rows{{{.id = 1, .wins = 9, .points = 5}},
                                        {{.id = 2, .wins = 1, .points = 7}},
                                        {{.id = 3, .wins = 1, .points = 7}},
                                        {{.id = 4, .wins = 2, .points = 7}}};
  rank_rows(rows);
  std::vector<std::pair<PlayerId, int>> places;
  places.reserve(rows.size());
  for (const ContestResults::Row& row : rows) places.emplace_back(row.id, row.place);
  EXPECT_EQ(places, (std::vector<std::pair<PlayerId, int>>{{4, 1}, {2, 2}, {3, 2}, {1, 4}}));
}

TEST(ContestTable, KeepsANameTextInASpreadsheet) {
  const auto csv_of = [](const std::string& name) { return format_csv({.rows = {{{.name = name}}}}); };
  for (const std::string name : {"=1+1", "+1", "-1", "@SUM(A1)", "＝1", "007", "Sep 2", "true"})
    EXPECT_THAT(csv_of(name), testing::HasSubstr(",\"'" + name + "\","));
  for (const std::string name : {"Ada", "Maya", "Team 7", "a; b", "小蛇"})
    EXPECT_THAT(csv_of(name), testing::HasSubstr(",\"" + name + "\","));
  EXPECT_THAT(csv_of("a;-2+3; =1;"), testing::HasSubstr(",\"a;'-2+3;' =1;\","));
}

}  // namespace
}  // namespace snake::bots

#include "bots/load/html_report.hpp"

#include <gmock/gmock.h>

#include "bots/load/svg_chart.hpp"

namespace snake::bots {
namespace {

using testing::HasSubstr;

TEST(Chart, PlacesItsPointsAndBreaksAtOneWithNoValue) {
  const std::string figure = draw_chart({"Gaps", {{"99%", "main", {{0, 0}, {5, 50}, {6, std::nullopt}, {10, 100}}}}});
  EXPECT_THAT(figure, HasSubstr(R"(d="M52.0 214.0h0L296.0 112.0M540.0 10.0h0")"));
  EXPECT_THAT(figure, HasSubstr(">100</text>"));
  EXPECT_THAT(figure, HasSubstr(">10 s</text>"));
}

TEST(ReportPage, KeepsTheServersWordsAsText) {
  const LoadRun run{.report = {.failures = {{"<script>", 1}}, .explanations = {{"<script>", "<script>"}}},
                    .timeline = {{}, {}}};
  const std::string html = format_html({"<script>", "<script>\n<script>", {&run, 1}, &run.report});
  EXPECT_THAT(html, HasSubstr("&lt;script&gt; (once)"));
  EXPECT_THAT(html, testing::Not(HasSubstr("<script")));
}

}  // namespace
}  // namespace snake::bots

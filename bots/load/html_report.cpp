#include "bots/load/html_report.hpp"

#include <ctime>
#include <fmt/chrono.h>
#include <fmt/format.h>
#include <functional>
#include <optional>

#include "bots/load/report_format.hpp"
#include "bots/load/svg_chart.hpp"
#include "common/text/html.hpp"

namespace snake::bots {
namespace {

constexpr std::string_view report_head = R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Snake Arena load test</title>
<style>
:root { color-scheme: light dark; --muted: #59636e; --rule: #8884 }
.main { --color: #0969da } .low { --color: #1a7f37 } .high { --color: #bc4c00 } .bad { --color: #cf222e }
.target { --color: var(--muted); stroke-dasharray: 2 5 }
@media (prefers-color-scheme: dark) {
  :root { --muted: #a2abb6 }
  .main { --color: #58a6ff } .low { --color: #56d364 } .high { --color: #f0a04b } .bad { --color: #ff7b72 }
}
body { font: 16px/1.5 system-ui, sans-serif; max-width: 72rem; margin: 2rem auto; padding: 0 1rem }
h1 { margin: 0; line-height: 1.25 }
h2 { margin: 2rem 0 .5rem; font-size: 1.2rem }
p { margin: .4rem 0; white-space: pre-line; overflow-wrap: anywhere }
.note, .key { color: var(--muted) }
.charts { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(28rem, 100%), 1fr)); gap: 1.5rem 2rem }
figure { margin: 0 }
figcaption b { display: block }
.key { margin-right: .6rem; font-size: .85rem; white-space: nowrap }
.key::before { content: ""; display: inline-block; width: 1em; margin: .3em .3em .3em 0; border-top: 3px solid var(--color) }
.key.target::before { border-top-style: dotted }
svg text { fill: var(--muted); font-size: 13px }
@media (max-width: 30rem) { svg text { font-size: 16px } }
svg rect { fill: #8882 }
.grid { stroke: var(--rule) }
.line { fill: none; stroke: var(--color); stroke-width: 2; stroke-linecap: round; stroke-linejoin: round }
table { width: 100%; border-collapse: collapse }
th, td { padding: .35rem 1rem .35rem 0; border-top: 1px solid var(--rule); text-align: left; vertical-align: top }
</style>
)";

using SampleValue = std::function<std::optional<double>(const LoadRun&, const Sample&)>;

/// Makes charts of runs, with the time counted from the start of the first.
class RunCharts {
 public:
  explicit RunCharts(std::span<const LoadRun> runs) : runs_(runs) {}

  std::string players() const {
    return draw("Players",
                {series("playing", "main", [](const LoadRun&, const Sample& sample) { return sample.playing; }),
                 series("asked for", "target", [](const LoadRun& run, const Sample&) { return run.report.players; })});
  }

  std::string failures() const {
    const auto count = [](const LoadRun&, const Sample& sample) { return static_cast<double>(sample.failures); };
    return draw("Failures", {series("so far in the run", "bad", count)});
  }

  std::string times(const std::string& title, std::optional<Percentiles> Sample::* measured,
                    std::optional<double> Thresholds::* threshold) const {
    const auto part = [measured](int Percentiles::* percentile) {
      return [=](const LoadRun&, const Sample& sample) {
        return sample.*measured ? std::optional<double>(*(sample.*measured).*percentile) : std::nullopt;
      };
    };
    const auto limit = [threshold](const LoadRun& run, const Sample&) { return run.thresholds.*threshold; };
    return draw(title,
                {series("longest", "high", part(&Percentiles::max)), series("99%", "main", part(&Percentiles::p99)),
                 series("median", "low", part(&Percentiles::p50)), series("threshold", "target", limit)});
  }

 private:
  double seconds(Clock::time_point time) const { return Seconds(time - runs_.front().timeline.front().at).count(); }

  Chart::Series series(const std::string& name, const std::string& css_class, const SampleValue& value) const {
    Chart::Series line{name, css_class};
    for (const LoadRun& run : runs_) {
      for (const Sample& sample : run.timeline) line.points.push_back({seconds(sample.at), value(run, sample)});
      line.points.push_back({seconds(run.timeline.back().at), std::nullopt});
    }
    return line;
  }

  std::string draw(const std::string& title, const std::vector<Chart::Series>& lines) const {
    Chart chart{title, lines};
    for (const LoadRun& run : runs_) chart.shaded.emplace_back(seconds(run.timeline.front().at), seconds(run.ramp_end));
    return draw_chart(chart);
  }

  std::span<const LoadRun> runs_;
};

std::string html_table(std::string_view heading, const std::vector<ReportRow>& rows) {
  std::string html = fmt::format("<h2>{}</h2>\n<table>\n", escape_html(heading));
  for (const auto& [name, value] : rows) {
    html += fmt::format("<tr><th scope=\"row\">{}</th><td>{}</td></tr>\n", escape_html(name), escape_html(value));
  }
  return html + "</table>\n";
}

}  // namespace

std::string format_html(const ReportPage& page) {
  const std::string_view verdict = page.verdict;
  const std::string_view headline = verdict.substr(0, verdict.find('\n'));
  std::string html(report_head);
  html += fmt::format("<main>\n<p class=\"note\">Load test of {}, ended {:%Y-%m-%d %H:%M} UTC</p>\n",
                      escape_html(page.url), fmt::gmtime(std::time(nullptr)));
  html += fmt::format("<h1>{}</h1>\n", escape_html(headline));
  if (headline != verdict) html += fmt::format("<p>{}</p>\n", escape_html(verdict.substr(headline.size() + 1)));

  const RunCharts charts(page.runs);
  html += "<h2>Over time</h2>\n<div class=\"charts\">\n" + charts.players() +
          charts.times("Gaps between updates, in ms", &Sample::gaps, &Thresholds::max_gap_ms) + charts.failures() +
          charts.times("Turn to ack, in ms", &Sample::acks, &Thresholds::max_ack_ms) +
          "</div>\n<p class=\"note\">"
          "Shading shows when the bots were joining. Times there do not count, but failures do.</p>\n";

  if (page.runs.size() > 1) {
    std::vector<ReportRow> rows;
    for (const LoadRun& run : page.runs) rows.push_back({count_players(run.report.players), describe_verdict(run)});
    html += html_table("The runs", rows);
  }
  if (page.detailed != nullptr) {
    html += html_table("The run with " + count_players(page.detailed->players), report_rows(*page.detailed));
  }
  return html + "</main>\n</html>\n";
}

}  // namespace snake::bots

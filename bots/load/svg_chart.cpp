#include "bots/load/svg_chart.hpp"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>

#include "common/text/html.hpp"

namespace snake::bots {
namespace {

// The edges of the plot, within a picture of 560 by 240.
constexpr double plot_left = 52;
constexpr double plot_right = 540;
constexpr double plot_top = 10;
constexpr double plot_bottom = 214;

/// A whole, round number that divides `range` into at most five steps.
double round_step(double range) {
  const double power = std::pow(10, std::floor(std::log10(std::max(1.0, range / 5))));
  for (const double factor : {1, 2, 5}) {
    if (5 * factor * power >= range) return factor * power;
  }
  return 10 * power;
}

/// Turns times and values into places in the picture.
struct Axes {
  double seconds = 1;
  double top = 1;

  double x(double time) const { return plot_left + ((plot_right - plot_left) * time / seconds); }
  double y(double value) const { return plot_bottom - ((plot_bottom - plot_top) * value / top); }
};

Axes fit_axes(const Chart& chart) {
  Axes axes;
  for (const Chart::Series& series : chart.series) {
    for (const Chart::Point& point : series.points) {
      axes.seconds = std::max(axes.seconds, point.seconds);
      axes.top = std::max(axes.top, point.value.value_or(0));
    }
  }
  const double step = round_step(axes.top);
  axes.top = std::ceil(axes.top / step) * step;
  return axes;
}

std::string draw_axes(const Axes& axes) {
  std::string svg;
  const double value_step = round_step(axes.top);
  for (int index = 0; index * value_step <= axes.top; ++index) {
    const double value = index * value_step;
    svg += fmt::format(R"(<path class="grid" d="M{} {:.1f}H{}"/>)", plot_left, axes.y(value), plot_right);
    svg += fmt::format(R"(<text x="{}" y="{:.1f}" text-anchor="end">{:.0f}</text>)", plot_left - 8, axes.y(value) + 4,
                       value);
  }
  const double time_step = round_step(axes.seconds);
  for (int index = 0; index * time_step <= axes.seconds; ++index) {
    const double time = index * time_step;
    svg += fmt::format(R"(<text x="{:.1f}" y="{}" text-anchor="middle">{:.0f} s</text>)", axes.x(time),
                       plot_bottom + 20, time);
  }
  return svg;
}

std::string draw_line(const Chart::Series& series, const Axes& axes) {
  std::string path;
  bool is_broken = true;
  for (const Chart::Point& point : series.points) {
    // Each piece starts with a line of no length, so that a lone point is drawn as a dot.
    if (point.value) {
      path += fmt::format("{}{:.1f} {:.1f}{}", is_broken ? 'M' : 'L', axes.x(point.seconds), axes.y(*point.value),
                          is_broken ? "h0" : "");
    }
    is_broken = !point.value;
  }
  return fmt::format(R"(<path class="line {}" d="{}"/>)", series.css_class, path);
}

}  // namespace

std::string draw_chart(const Chart& chart) {
  const Axes axes = fit_axes(chart);
  std::string svg;
  for (const auto& [from, to] : chart.shaded) {
    svg += fmt::format(R"(<rect x="{:.1f}" y="{}" width="{:.1f}" height="{}"/>)", axes.x(from), plot_top,
                       axes.x(to) - axes.x(from), plot_bottom - plot_top);
  }
  svg += draw_axes(axes);
  std::string legend;
  for (const Chart::Series& series : chart.series) {
    if (std::ranges::none_of(series.points, [](const Chart::Point& point) { return point.value.has_value(); }))
      continue;
    svg += draw_line(series, axes);
    legend += fmt::format(R"( <span class="key {}">{}</span>)", series.css_class, escape_html(series.name));
  }
  return fmt::format(R"(<figure><figcaption><b>{0}</b>{1}</figcaption>
<svg viewBox="0 0 560 240" role="img" aria-label="{0}, over time">{2}</svg></figure>
)",
                     escape_html(chart.title), legend, svg);
}

}  // namespace snake::bots

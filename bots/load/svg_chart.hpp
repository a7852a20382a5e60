#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace snake::bots {

/// A line chart of values from zero up, over time.
struct Chart {
  struct Point {
    double seconds = 0;
    std::optional<double> value;  ///< A point without a value breaks the line.
  };

  struct Series {
    std::string name;
    std::string css_class;  ///< The page's style sheet gives it a colour.
    std::vector<Point> points;
  };

  std::string title;
  std::vector<Series> series;
  std::vector<std::pair<double, double>> shaded;  ///< Spans of time, in seconds.
};

/// An HTML figure with the chart's title, its legend and its SVG.
std::string draw_chart(const Chart& chart);

}  // namespace snake::bots

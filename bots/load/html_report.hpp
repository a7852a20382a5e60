#pragma once

#include <span>
#include <string>

#include "bots/load/run.hpp"

namespace snake::bots {

/// What the page of a load test shows.
struct ReportPage {
  std::string url;
  std::string verdict;                   ///< Its first line is the headline.
  std::span<const LoadRun> runs;         ///< There is at least one. They are charted one after another.
  const LoadReport* detailed = nullptr;  ///< The report whose table is shown, if any is.
};

/// One HTML file, which has no script and loads nothing.
std::string format_html(const ReportPage& page);

}  // namespace snake::bots

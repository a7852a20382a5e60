#pragma once

#include <string>
#include <vector>

#include "bots/load/find_limit.hpp"
#include "bots/load/report.hpp"
#include "bots/load/run.hpp"

namespace snake::bots {

struct ReportRow {
  std::string name;
  std::string value;
};

/// The report for people to read.
std::vector<ReportRow> report_rows(const LoadReport& report);
/// The same rows for a terminal, and then the warnings.
std::string format_table(const LoadReport& report);
/// The reasons why the report may understate what the server can do.
std::vector<std::string> warnings(const LoadReport& report);

// The reports for programs: one object each, which docs/hosting/load-testing.md describes.
std::string format_json(const LoadRun& run);
std::string format_json(const FoundLimit& found);

/// The causes of failures and their counts, on one line.
std::string format_failures(const LoadReport& report);
/// Whether a run of a search met its thresholds, on one line.
std::string describe_verdict(const LoadRun& run);
/// Such as "1 player" or "40 players".
std::string count_players(int players);

}  // namespace snake::bots

#include "bots/contest/table.hpp"

#include <algorithm>
#include <array>
#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <cctype>
#include <cmath>
#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <tuple>

namespace snake::bots {
namespace {

bool is_ascii(char byte) { return static_cast<unsigned char>(byte) < 0x80; }

bool starts_with_sign(std::string_view text) {
  if (text.empty()) return false;
  if (is_ascii(text[0])) return std::isalpha(static_cast<unsigned char>(text[0])) == 0;
  return std::ranges::any_of(std::array{"＝", "＋", "－", "＠"},
                             [&](const char* sign) { return text.starts_with(sign); });
}

/// A spreadsheet whose separator is the semicolon ignores this file's quotes, and starts a cell after each semicolon.
std::string guard_semicolons(std::string_view name) {
  std::string guarded;
  for (std::size_t at = 0; at < name.size(); ++at) {
    guarded += name[at];
    if (name[at] != ';') continue;
    if (starts_with_sign(name.substr(std::min(name.find_first_not_of(' ', at + 1), name.size())))) guarded += '\'';
  }
  return guarded;
}

/// A spreadsheet runs `=1+1`, and turns `007`, `1-2`, `May 1` and `TRUE` into values, quoted or not. A leading
/// apostrophe keeps them text.
std::string spreadsheet_text(const std::string& name) {
  const auto is_digit = [](unsigned char byte) { return std::isdigit(byte) != 0; };
  const bool is_date = std::ranges::any_of(name, is_digit) &&
                       std::ranges::any_of(std::array{"jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep",
                                                      "oct", "nov", "dec"},
                                           [&](const char* month) { return boost::istarts_with(name, month); });
  const bool is_truth = boost::iequals(name, "true") || boost::iequals(name, "false");
  return fmt::format("\"{}{}\"", starts_with_sign(name) || is_date || is_truth ? "'" : "",
                     boost::replace_all_copy(guard_semicolons(name), "\"", "\"\""));
}

double win_share(const ContestResults::Row& row) { return 1.0 * row.wins / std::max(1, row.rounds); }

double to_four_places(double share) { return std::round(share * 10'000) / 10'000; }

}  // namespace

void rank_rows(std::vector<ContestResults::Row>& rows) {
  const auto score = [](const ContestResults::Row& row) { return std::tuple(-row.points, -row.wins, -row.kills); };
  std::ranges::sort(rows, {}, [&](const ContestResults::Row& row) { return std::tuple(score(row), row.id); });
  for (ContestResults::Row& row : rows)
    row.place = 1 + static_cast<int>(std::ranges::find(rows, score(row), score) - rows.begin());
}

Interval win_interval(int wins, int rounds) {
  if (rounds == 0) return {};
  constexpr double z = 1.959964;
  const double total = rounds + (z * z);
  const double centre = (wins + (z * z / 2)) / total;
  const double margin = z * std::sqrt((1.0 * wins * (rounds - wins) / rounds) + (z * z / 4)) / total;
  return {std::max(0.0, centre - margin), std::min(1.0, centre + margin)};
}

std::string format_table(const ContestResults& results) {
  // Names come last, since only the terminal knows how wide they are.
  std::string table = "place  points  wins  share  95% interval  kills  timeouts  crashes  name\n";
  for (const ContestResults::Row& row : results.rows) {
    const auto [low, high] = win_interval(row.wins, row.rounds);
    table += fmt::format("{:5}  {:6}  {:4}  {:4.0f}%  {:>12}  {:5}  {:8}  {:7}  {}\n", row.place, row.points, row.wins,
                         100 * win_share(row), fmt::format("{:.0f}-{:.0f}%", 100 * low, 100 * high), row.kills,
                         row.timeouts, row.crashes, row.name);
  }
  std::string absences;
  for (const ContestResults::Row& row : results.rows) {
    if (!row.absence.empty()) absences += row.absence + '\n';
  }
  return absences.empty() ? table : table + '\n' + absences;
}

std::string format_csv(const ContestResults& results) {
  std::string text = "place,name,points,wins,share,win_low,win_high,kills,timeouts,crashes,rounds\r\n";
  for (const ContestResults::Row& row : results.rows) {
    const auto [low, high] = win_interval(row.wins, row.rounds);
    text +=
        fmt::format("{},{},{},{},{:.4f},{:.4f},{:.4f},{},{},{},{}\r\n", row.place, spreadsheet_text(row.name),
                    row.points, row.wins, win_share(row), low, high, row.kills, row.timeouts, row.crashes, row.rounds);
  }
  // Excel reads UTF-8 only after a byte order mark.
  return std::ranges::all_of(text, is_ascii) ? text : "\xEF\xBB\xBF" + text;
}

std::string format_json(const ContestResults& results, const ServerUrl& room, const nlohmann::json& settings) {
  using nlohmann::json;
  json document{{"room", room.room}, {"settings", settings}, {"table", json::array()}, {"rounds", json::array()}};
  for (const ContestResults::Row& row : results.rows) {
    const auto [low, high] = win_interval(row.wins, row.rounds);
    document["table"].push_back({{"place", row.place},
                                 {"name", row.name},
                                 {"points", row.points},
                                 {"wins", row.wins},
                                 {"share", to_four_places(win_share(row))},
                                 {"win_low", to_four_places(low)},
                                 {"win_high", to_four_places(high)},
                                 {"kills", row.kills},
                                 {"timeouts", row.timeouts},
                                 {"crashes", row.crashes},
                                 {"rounds", row.rounds}});
  }
  for (const PlayedRound& round : results.rounds) {
    json entry{{"round", round.number}, {"winner", nullptr}};
    for (const ContestResults::Row& row : results.rows) {
      if (row.id == round.winner) entry["winner"] = row.name;
    }
    if (!round.replay.empty()) entry["replay"] = room.page_url() + "?replay=" + round.replay;
    document["rounds"].push_back(entry);
  }
  return document.dump(2, ' ', false, json::error_handler_t::replace) + '\n';
}

}  // namespace snake::bots

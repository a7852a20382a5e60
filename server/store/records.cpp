#include "server/store/records.hpp"

#include <fmt/format.h>

#include "common/protocol/names.hpp"

namespace snake {

std::int64_t day_of(Period period, Date date) {
  return period == Period::all ? -1 : std::chrono::floor<std::chrono::days>(date).time_since_epoch().count();
}

std::string leaderboard_key(const std::string& name, std::string_view tag) {
  return tag.empty() ? name_key(name) : name_key(name).append("\n").append(tag);
}

std::string tag_in_key(const std::string& key) {
  const std::size_t separator = key.find('\n');
  return separator == std::string::npos ? "" : key.substr(separator + 1);
}

std::string score_tag(const std::string& secret_hash) {
  constexpr std::size_t tag_size = 16;
  return secret_hash.substr(0, tag_size);
}

std::string score_subject(const std::string& mode, const LeaderboardEntry& entry) {
  return fmt::format("{} {} {}", mode, entry.at.time_since_epoch().count(), entry.key);
}

void assign_ranks(Leaderboard& entries) {
  for (int i = 0; i < std::ssize(entries); ++i) {
    entries[i].rank = i > 0 && entries[i - 1].score == entries[i].score ? entries[i - 1].rank : i + 1;
  }
}

std::size_t Replay::size() const {
  std::size_t bytes = lines.size();
  for (const std::string& block : earlier_lines) bytes += block.size();
  return bytes;
}

std::string Replay::file() const {
  std::string text = fmt::format(R"({{"type":"replay","version":{},"id":"{}","at":"{}",{}}})"
                                 "\n",
                                 version, id, date_text(at), header_fields);
  text.reserve(text.size() + size());
  for (const std::string& block : earlier_lines) text += block;
  text += lines;
  return text;
}

}  // namespace snake

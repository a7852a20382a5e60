#include "common/protocol/replay_lines.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace snake {

std::string replay_header_fields(std::string_view rules_text, std::optional<int> round) {
  return fmt::format(R"("rules":{}{})", rules_text, round ? fmt::format(R"(,"round":{})", *round) : "");
}

std::string replay_end_line(Tick tick, const GameEnd& end, std::optional<int> score, bool cut) {
  std::string line = fmt::format(R"({{"type":"end","tick":{},"outcome":"{}")", tick, enum_name(end.outcome));
  if (end.winner) line += R"(,"winner":)" + winner_json(end.winner).dump();
  if (score) line += R"(,"score":)" + std::to_string(*score);
  if (cut) line += R"(,"cut":true)";
  return line + '}';
}

}  // namespace snake

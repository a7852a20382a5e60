// The parts of a replay file that are not updates. docs/reference/replays.md describes the format.

#pragma once

#include <optional>
#include <string>

#include "common/protocol/server_messages.hpp"

namespace snake {

enum class GameOutcome : std::uint8_t { won, draw, died, unfinished };
template <>
inline constexpr auto enum_names<GameOutcome> = std::to_array<std::string_view>({"won", "draw", "died", "unfinished"});

/// How a game ended. A game is what one replay holds: a round, or one life in a one-player mode.
struct GameEnd {
  GameOutcome outcome = GameOutcome::unfinished;
  std::optional<Winner> winner;
};

/// Writes the fields of the first line that describe the game, without braces.
std::string replay_header_fields(std::string_view rules_text, std::optional<int> round);
/// `cut` means that the recording stopped before the game did.
std::string replay_end_line(Tick tick, const GameEnd& end, std::optional<int> score, bool cut);

}  // namespace snake

#include "server/room/recording.hpp"

#include <utility>

#include "common/protocol/replay_lines.hpp"

namespace snake {
namespace {

/// This much memory needs no claim, so that a short game is always recorded.
constexpr std::size_t unclaimed_bytes = std::size_t{16} << 10;
/// A recording starts with this much, which holds the first second or two.
constexpr std::size_t first_bytes = 900;
/// A long recording is kept in blocks of this size, because growing one string would copy megabytes in a tick.
constexpr std::size_t block_bytes = std::size_t{256} << 10;
/// This much is always left free for the last line.
constexpr std::size_t last_line_bytes = 512;

/// A reader of the first format would hide obstacles and powers, and so show deaths and cuts that make no sense.
constexpr int version_with_maps = 2;

/// A lockstep game is played back at its mode's usual speed.
std::string header_fields(const Match& match) {
  Rules rules = match.rules();
  rules.tick = match.settings().game_tick();
  // Writing the rules costs more than playing a short game, and most games have the same ones as the game before.
  thread_local std::pair<Rules, std::string> last;
  if (rules != last.first) last = {rules, rules_text(rules)};
  return replay_header_fields(last.second, match.round_number());
}

}  // namespace

Recording::Recording(std::string id, const Match& match, Quota& memory_kib, ClientAddress address, const Limits& limits)
    : replay_{.id = std::move(id), .header_fields = header_fields(match)},
      memory_kib_(&memory_kib),
      address_(std::move(address)),
      max_bytes_(limits.recording_bytes),
      reserved_bytes_(std::min(unclaimed_bytes, max_bytes_)) {
  replay_.lines.reserve(first_bytes);
  if (!match.board().obstacles().empty() || match.settings().powerups) replay_.version = version_with_maps;
}

void Recording::add_tick(Feed& feed, const Board& board) {
  if (cut_) return;
  std::int64_t moves = 0;
  for (const Snake& snake : board.snakes()) moves += snake.moves;
  const std::string_view delta = feed.whole_board_for(viewer_);
  const std::size_t changes_at = delta.find(R"(,"ack")");

  std::string& lines = replay_.lines;
  const bool repeats_last_line =
      !lines.empty() && lines.compare(last_changes_at_, lines.size() - last_changes_at_ - 1, delta, changes_at) == 0;
  if (repeats_last_line && moves == moves_) return;
  if (moves > 0) moves_ = moves;

  cut_ = !reserve(delta.size() + 1);
  if (cut_) return;
  if (lines.size() + delta.size() >= block_bytes) {
    replay_.earlier_lines.push_back(std::exchange(lines, {}));
    lines.reserve(block_bytes);
  }
  last_changes_at_ = lines.size() + changes_at;
  lines += delta;
  lines += '\n';
}

bool Recording::reserve(std::size_t bytes) {
  while (replay_.size() + bytes + last_line_bytes > reserved_bytes_) {
    const std::size_t more = std::min(reserved_bytes_, max_bytes_ - reserved_bytes_);
    Claim claim = more > 0 ? memory_kib_->claim(address_, static_cast<int>(more >> 10)) : nullptr;
    if (!claim) return false;
    claims_.push_back(std::move(claim));
    reserved_bytes_ += more;
  }
  return true;
}

Replay Recording::finish(Tick tick, const GameEnd& end, std::optional<int> score) && {
  replay_.lines += replay_end_line(tick, end, score, cut_) + '\n';
  return std::move(replay_);
}

}  // namespace snake

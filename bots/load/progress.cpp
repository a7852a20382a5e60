#include "bots/load/progress.hpp"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <unistd.h>

namespace snake::bots {
namespace {

constexpr const char* wipe_line = "\r\x1b[K";

}  // namespace

Progress::Progress(std::FILE* out, int players)
    : out_(out), players_(players), is_terminal_(isatty(fileno(out)) != 0) {}

Progress::~Progress() {
  if (is_terminal_) std::fputs(wipe_line, out_);
}

void Progress::announce(std::string_view text) {
  fmt::print(out_, "{}{}\n", is_terminal_ ? wipe_line : "", text);
  std::fflush(out_);
  shown_at_ = {};
  shown_ = {};
}

void Progress::show(Seconds elapsed, const Tally& tally) {
  if (elapsed.count() < std::floor(shown_at_.count()) + 1) return;
  const double played = (elapsed - shown_at_).count() * std::max(1, tally.playing);
  fmt::print(out_, "{}{:4.0f} s  {}/{} playing  {:.1f} updates/s  {:.1f} KB/s  {} deaths  {} lost{}",
             is_terminal_ ? wipe_line : "", elapsed.count(), tally.playing, players_,
             static_cast<double>(tally.updates - shown_.updates) / played,
             static_cast<double>(tally.bytes_received - shown_.bytes_received) / played / 1000, tally.deaths,
             tally.ended, is_terminal_ ? "" : "\n");
  std::fflush(out_);
  shown_at_ = elapsed;
  shown_ = tally;
}

}  // namespace snake::bots

#include "bots/load/progress.hpp"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <unistd.h>

namespace snake::bots {
namespace {

constexpr const char* erase_line = "\r\x1b[K";

}  // namespace

void LiveCounts::add(const LiveCounts& other) {
  settled += other.settled;
  playing += other.playing;
  disconnected += other.disconnected;
  updates += other.updates;
  bytes_received += other.bytes_received;
  deaths += other.deaths;
  failures += other.failures;
}

ProgressPrinter::ProgressPrinter(std::FILE* out, int players)
    : out_(out), players_(players), is_terminal_(isatty(fileno(out)) != 0) {}

ProgressPrinter::~ProgressPrinter() {
  if (is_terminal_) std::fputs(erase_line, out_);
}

void ProgressPrinter::start_phase(std::string_view heading) {
  fmt::print(out_, "{}{}\n", is_terminal_ ? erase_line : "", heading);
  std::fflush(out_);
  shown_at_ = {};
  shown_ = {};
}

void ProgressPrinter::show(Seconds elapsed, const LiveCounts& counts) {
  if (elapsed.count() < std::floor(shown_at_.count()) + 1) return;
  const double played = (elapsed - shown_at_).count() * std::max(1, counts.playing);
  fmt::print(out_, "{}{:4.0f} s  {}/{} playing  {:.1f} updates/s  {:.1f} KB/s  {} deaths  {} lost{}",
             is_terminal_ ? erase_line : "", elapsed.count(), counts.playing, players_,
             static_cast<double>(counts.updates - shown_.updates) / played,
             static_cast<double>(counts.bytes_received - shown_.bytes_received) / played / 1000, counts.deaths,
             counts.disconnected, is_terminal_ ? "" : "\n");
  std::fflush(out_);
  shown_at_ = elapsed;
  shown_ = counts;
}

}  // namespace snake::bots

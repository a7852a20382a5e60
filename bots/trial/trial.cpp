#include "bots/trial/trial.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <unistd.h>
#include <utility>

#include "bots/cli/interrupt_signals.hpp"
#include "bots/net/clock.hpp"

namespace snake::bots {
namespace {

using namespace std::chrono_literals;

/// The HTTP API may describe a room this much later than its players are told.
constexpr auto api_lag = 1s;

std::vector<std::string> command_with_url(const TrialConfig& trial) {
  std::vector<std::string> command = trial.command;
  command.push_back(trial.room.to_string());
  return command;
}

/// Runs the command, and follows its progress by polling the room's description.
class TrialRunner {
 public:
  explicit TrialRunner(const TrialConfig& trial) : trial_(&trial), child_({.command = command_with_url(trial)}) {}
  TrialRunner(const TrialRunner&) = delete;
  TrialRunner& operator=(const TrialRunner&) = delete;
  ~TrialRunner() {
    if (shows_progress_) std::fputs("\x1b[K", stderr);
  }

  TrialOutcome run() {
    const auto launch = Clock::now();
    while (!joined() && !exited_too_early()) {
      if (Clock::now() > launch + trial_->timeout) {
        fail(
            fmt::format("did not join within {} s (see --wait). It must connect to its last argument, {}, and send a "
                        "join",
                        trial_->timeout.count(), trial_->room.to_string()));
      }
      wait_and_refresh(20ms);
    }
    if (!joined()) fail(child_.exit_status()->description + " before it joined. It must connect to its last argument");

    // If the bot has finished already, it joined between two polls, so its time is counted from the launch.
    const auto start = results_.finished ? launch : Clock::now();
    play_rounds();
    const auto end = exited_at_.value_or(Clock::now());
    for (const auto last = end + trial_->timeout; !exited_at_ && Clock::now() < last;) pause(20ms);

    const auto row = std::ranges::find(results_.standings, player_, &StandingsRow::id);
    if (row == results_.standings.end() || row->rounds < trial_->rounds) {
      fail("left the room and joined as another player. It must play every round on one connection");
    }
    return {results_, *player_, end > start ? end - start : end - launch, child_.exit_status()};
  }

 private:
  [[noreturn]] static void fail(const std::string& what) { throw std::runtime_error("the command " + what); }

  bool joined() const { return results_.players > 0 || !results_.standings.empty(); }
  bool exited_too_early() const { return exited_at_ && Clock::now() > *exited_at_ + api_lag; }
  std::string progress_text() const {
    return fmt::format("after {} of {} rounds", results_.rounds.size(), trial_->rounds);
  }

  void play_rounds() {
    auto last_round_at = Clock::now();
    auto last_seen_at = last_round_at;
    bool warned = false;
    while (!results_.finished) {
      if (exited_too_early()) fail(child_.exit_status()->description + " " + progress_text());
      const std::size_t played = results_.rounds.size();
      wait_and_refresh(exited_at_ ? 20ms : 200ms);

      const auto now = Clock::now();
      if (results_.rounds.size() > played) last_round_at = now;
      if (results_.players > 0) last_seen_at = now;
      if (!exited_at_ && now > last_seen_at + trial_->timeout) fail("left the room " + progress_text());
      if (now > last_round_at + trial_->timeout && !std::exchange(warned, true)) {
        fmt::print(stderr,
                   "snake-bots: no round has ended for {} s. A bot must answer every update, alive or dead, with a "
                   "turn whose tick is the update's plus one.\n",
                   trial_->timeout.count());
      }
      if (shows_progress_) fmt::print(stderr, "{} of {} rounds\r", results_.rounds.size(), trial_->rounds);
    }
  }

  /// Returns early when the command exits.
  void pause(Clock::duration time) {
    for (const auto end = Clock::now() + time; Clock::now() < end;) {
      if (interrupts_.wait_for(5ms)) throw std::runtime_error("interrupted " + progress_text());
      if (!exited_at_ && child_.exit_status()) {
        exited_at_ = Clock::now();
        return;
      }
    }
  }

  void wait_and_refresh(Clock::duration time) {
    pause(time);
    results_ = fetch_results(trial_->room);
    // The command's snake has the lowest id, because house bots are added only after a player has joined.
    if (!player_ && !results_.standings.empty())
      player_ = std::ranges::min(results_.standings, {}, &StandingsRow::id).id;
  }

  const TrialConfig* trial_;
  InterruptSignals interrupts_;
  ChildProcess child_;
  RoomResults results_;
  std::optional<PlayerId> player_;
  std::optional<Clock::time_point> exited_at_;
  bool shows_progress_ = isatty(STDERR_FILENO) == 1;
};

}  // namespace

TrialOutcome run_trial(const TrialConfig& trial) { return TrialRunner(trial).run(); }

}  // namespace snake::bots

#include "bots/contest/contest.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <functional>
#include <list>
#include <optional>
#include <stdexcept>
#include <unistd.h>
#include <utility>

#include "bots/contest/room_host.hpp"
#include "bots/contest/seat.hpp"

namespace snake::bots {
namespace {

/// After the last round, a bot has this long to exit before it is stopped. An error in that time is a crash too.
constexpr std::chrono::seconds time_to_leave{1};
constexpr std::chrono::seconds time_to_stop_server{10};

class ContestRunner {
 public:
  ContestRunner(const ContestConfig& contest, const InterruptSignals& interrupts)
      : contest_(&contest), interrupts_(&interrupts), host_(loop_, contest.room, contest.host_token) {
    for (const Entrant& entrant : contest.entrants) seats_.emplace_back(contest, entrant, loop_, host_);
  }

  ContestOutcome run() {
    ContestOutcome outcome;
    try {
      if (contest_->waits_for_audience) wait_for_audience();
      play(outcome);
      const auto end = Clock::now() + time_to_leave;
      wait_until([&] { return std::ranges::none_of(seats_, &Seat::is_running) || Clock::now() > end; });
    } catch (const UnknownCommand& error) {
      outcome.failure = error.what();
    } catch (const std::runtime_error& error) {
      if (!host_.is_finished()) stop_server();
      if (!host_.is_finished())
        outcome.failure =
            fmt::format("{} after {} of {} rounds", error.what(), host_.rounds().size(), contest_->rounds);
    }
    if (is_terminal_) std::fputs("\x1b[K", stderr);
    for (Seat& seat : seats_) outcome.results.rows.push_back(seat.finish());
    outcome.results.rounds = host_.rounds();
    rank_rows(outcome.results.rows);
    return outcome;
  }

 private:
  void wait_until(const std::function<bool()>& done) {
    while (!done()) {
      loop_.run_until(Clock::now() + std::chrono::milliseconds(10), [] { return false; });
      if (interrupts_->wait_for({})) throw std::runtime_error("interrupted");
      host_.check_connection();
    }
  }

  /// The server stops before the entrants do, so that its results have the same rounds as the table, and none that
  /// was played out with nobody steering.
  void stop_server() {
    if (!contest_->stop_server) return;
    contest_->stop_server();
    loop_.run_until(Clock::now() + time_to_stop_server, [&] { return host_.is_closed(); });
  }

  void wait_for_audience() {
    fmt::print(stderr, "The contest begins when the big screen is open.\n");
    const auto end = Clock::now() + contest_->remote_wait;
    wait_until([&] { return host_.has_audience() || Clock::now() > end; });
  }

  void play(ContestOutcome& outcome) {
    const auto start = Clock::now();
    for (Seat& seat : seats_) seat.start();
    wait_until([&] {
      outcome.time = Clock::now() - start;
      if (host_.is_finished()) return true;
      for (Seat& seat : seats_) seat.check();
      show_progress();
      return false;
    });
  }

  /// A terminal gets one line that changes, and a file gets a line for each tenth of the rounds.
  void show_progress() {
    const int played = static_cast<int>(host_.rounds().size());
    const int steps = is_terminal_ ? played : played * 10 / contest_->rounds;
    if (std::exchange(shown_steps_, steps) == steps) return;
    fmt::print(stderr, "{} of {} rounds{}", played, contest_->rounds, is_terminal_ ? '\r' : '\n');
  }

  const ContestConfig* contest_;
  const InterruptSignals* interrupts_;
  EventLoop loop_;
  RoomHost host_;
  std::list<Seat> seats_;
  int shown_steps_ = 0;
  bool is_terminal_ = isatty(STDERR_FILENO) == 1;
};

}  // namespace

ContestOutcome run_contest(const ContestConfig& contest, const InterruptSignals& interrupts) {
  return ContestRunner(contest, interrupts).run();
}

}  // namespace snake::bots

#pragma once

#include <chrono>
#include <csignal>

namespace snake::bots {

/// Blocks SIGINT, SIGTERM and SIGHUP on this thread, and on the threads that it starts, so that a loop can check for
/// them.
class InterruptSignals {
 public:
  InterruptSignals() {
    sigemptyset(&signals_);
    sigaddset(&signals_, SIGINT);
    sigaddset(&signals_, SIGTERM);
    // `nohup` has SIGHUP ignored, but a blocked signal would arrive all the same.
    struct sigaction on_hang_up{};
    sigaction(SIGHUP, nullptr, &on_hang_up);
    if (on_hang_up.sa_handler != SIG_IGN) sigaddset(&signals_, SIGHUP);
    pthread_sigmask(SIG_BLOCK, &signals_, &previous_mask_);
  }
  InterruptSignals(const InterruptSignals&) = delete;
  InterruptSignals& operator=(const InterruptSignals&) = delete;
  ~InterruptSignals() { pthread_sigmask(SIG_SETMASK, &previous_mask_, nullptr); }

  /// Returns true as soon as one of the signals has arrived.
  bool wait_for(std::chrono::nanoseconds timeout) const {
    constexpr std::chrono::seconds second{1};
    const timespec limit{.tv_sec = timeout / second, .tv_nsec = (timeout % second).count()};
    return sigtimedwait(&signals_, nullptr, &limit) > 0;
  }

 private:
  sigset_t signals_{};
  sigset_t previous_mask_{};
};

}  // namespace snake::bots

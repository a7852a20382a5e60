#pragma once

#include <chrono>

namespace snake {

/// Rooms never read this clock. They are told the time, so that tests can run them in virtual time.
using Clock = std::chrono::steady_clock;
using Time = Clock::time_point;

/// A room's ticks start from a whole multiple of this, so that many rooms are due together and share one wake-up.
using TimeSlot = std::chrono::duration<Clock::rep, std::ratio<5, 1000>>;

}  // namespace snake

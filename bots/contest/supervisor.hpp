// A process that is killed cannot end its children. So each program runs under a supervisor: a small process that the
// kernel tells when its parent is gone, and that adopts whatever the program leaves behind.

#pragma once

#include <chrono>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <sys/types.h>
#include <vector>

namespace snake::bots {

struct Program {
  std::vector<std::string> command;  ///< The first word is looked for on PATH.
  /// Changes to this process's environment. A variable without a value is removed.
  std::map<std::string, std::optional<std::string>> environment;
  /// The start and the end of its output are added to this file. Without one, it shares this process's terminal.
  std::filesystem::path log;
  std::chrono::seconds time_to_exit{2};  ///< The time between SIGTERM and SIGKILL.
};

/// A shell reports a death by a signal as this number plus the signal's.
inline constexpr int signal_status_base = 128;
/// Turns a status from `waitpid` into the one that a shell would report.
int shell_status(int wait_status);

/// Makes a newly forked process the supervisor of the program. When the program exits, SIGTERM arrives or `parent`
/// dies, it ends all that the program has started, and exits with the program's `shell_status`. If the program cannot
/// be run, it writes the `errno` to `error_pipe`.
[[noreturn]] void supervise(const Program& program, pid_t parent, int error_pipe) noexcept;

}  // namespace snake::bots

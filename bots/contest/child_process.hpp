#pragma once

#include <optional>
#include <string>
#include <sys/types.h>

#include "bots/contest/supervisor.hpp"

namespace snake::bots {

struct ExitStatus {
  bool success = false;
  int code = 0;             ///< As a shell reports it.
  std::string description;  ///< For example, "exited with status 3".
};

/// A running program. Neither it nor anything that it starts outlives this object, even if this process is killed.
class ChildProcess {
 public:
  /// Throws std::runtime_error if the program cannot be run. This forks, so the process must have only one thread.
  explicit ChildProcess(const Program& program);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  /// Stops the program, and waits until it is gone.
  ~ChildProcess();

  /// Has the program sent SIGTERM, and SIGKILL after its `time_to_exit`. It returns at once.
  void stop();
  /// Empty while the program is running.
  const std::optional<ExitStatus>& exit_status();

 private:
  pid_t supervisor_ = -1;
  std::optional<ExitStatus> status_;
};

}  // namespace snake::bots

#include "bots/contest/child_process.hpp"

#include <array>
#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <fmt/format.h>
#include <stdexcept>
#include <sys/wait.h>
#include <system_error>
#include <unistd.h>

namespace snake::bots {
namespace {

ExitStatus describe_exit(int wait_status) {
  const int code = shell_status(wait_status);
  if (code > signal_status_base && code < signal_status_base + NSIG)
    return {false, code, fmt::format("was ended by signal {}", code - signal_status_base)};
  return {code == 0, code, fmt::format("exited with status {}", code)};
}

}  // namespace

ChildProcess::ChildProcess(const Program& program) {
  std::array<int, 2> errors{};
  if (pipe2(errors.data(), O_CLOEXEC) != 0) throw std::system_error(errno, std::generic_category(), "pipe");
  const pid_t parent = getpid();
  supervisor_ = fork();
  if (supervisor_ == 0) supervise(program, parent, errors[1]);

  int error = supervisor_ < 0 ? errno : 0;
  close(errors[1]);
  const bool failed = supervisor_ < 0 || read(errors[0], &error, sizeof error) > 0;
  close(errors[0]);
  if (!failed) return;
  if (supervisor_ > 0) waitpid(supervisor_, nullptr, 0);
  throw std::runtime_error(
      fmt::format("cannot run '{}': {}{}", program.command.front(), std::generic_category().message(error),
                  program.log.empty() ? ". Give the program and each argument as a word of its own" : ""));
}

ChildProcess::~ChildProcess() {
  if (status_) return;
  stop();
  waitpid(supervisor_, nullptr, 0);
}

void ChildProcess::stop() {
  if (!status_) kill(supervisor_, SIGTERM);
}

const std::optional<ExitStatus>& ChildProcess::exit_status() {
  int status = 0;
  if (!status_ && waitpid(supervisor_, &status, WNOHANG) == supervisor_) status_ = describe_exit(status);
  return status_;
}

}  // namespace snake::bots

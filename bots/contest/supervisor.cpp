#include "bots/contest/supervisor.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <fcntl.h>
#include <fstream>
#include <poll.h>
#include <sstream>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <thread>
#include <tuple>
#include <unistd.h>

#include "bots/net/clock.hpp"

namespace snake::bots {
namespace {

/// The supervisor moves its error pipe here, and closes every later descriptor that it inherited.
constexpr int error_descriptor = 3;

[[noreturn]] void report_errno() {
  const int error = errno;
  std::ignore = write(error_descriptor, &error, sizeof error);
  _exit(EXIT_FAILURE);
}

/// Copies the start of a program's output to a file as it comes, and at last its end, which says why it crashed.
class BoundedLog {
 public:
  explicit BoundedLog(const std::filesystem::path& file) : file_(file, std::ios::app | std::ios::binary) {}

  /// Returns false if the pipe had nothing.
  bool copy_from(int pipe) {
    std::array<char, kept_end_bytes> buffer{};
    const ssize_t result = read(pipe, buffer.data(), buffer.size());
    if (result <= 0) return false;
    const std::string_view text(buffer.data(), static_cast<std::size_t>(result));
    const std::string_view start = text.substr(0, kept_start_bytes - std::min(bytes_, kept_start_bytes));
    bytes_ += text.size();
    file_ << start << std::flush;
    end_ += text.substr(start.size());
    end_.erase(0, end_.size() - std::min(end_.size(), kept_end_bytes));
    // This slows a program that does nothing but print, so that it leaves the processor to the others.
    if (result == std::ssize(buffer)) std::this_thread::sleep_for(std::chrono::milliseconds(2));
    return true;
  }

  void finish() {
    if (bytes_ > kept_start_bytes + end_.size())
      file_ << "\n[" << bytes_ - kept_start_bytes - end_.size() << " bytes are left out]\n";
    file_ << end_ << std::flush;
  }

 private:
  static constexpr std::size_t kept_start_bytes = std::size_t{256} << 10;
  static constexpr std::size_t kept_end_bytes = std::size_t{64} << 10;

  std::ofstream file_;
  std::size_t bytes_ = 0;
  std::string end_;
};

[[noreturn]] void execute(const Program& program, int output) {
  setpgid(0, 0);
  prctl(PR_SET_PDEATHSIG, SIGKILL);  // This is for when the supervisor itself is killed.
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  for (const auto& [name, value] : program.environment) {
    unsetenv(name.c_str());
    if (value) setenv(name.c_str(), value->c_str(), 1);
  }
  if (!program.log.empty()) {
    dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    dup2(output, STDOUT_FILENO);
    dup2(output, STDERR_FILENO);
  }

  std::vector<std::string> words = program.command;
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  execvp(arguments.front(), arguments.data());
  report_errno();
}

/// Sends SIGKILL to this process's children, and returns whether that reached any.
bool kill_children() {
  bool killed = false;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator("/proc", ignored)) {
    // The file reads "PID (NAME) STATE PARENT ...", and the name may hold any character.
    std::stringstream line;
    line << std::ifstream(entry.path() / "stat").rdbuf();
    pid_t process = 0;
    pid_t parent = 0;
    char state = 0;
    line >> process;
    line.seekg(static_cast<std::streamoff>(line.str().rfind(')') + 1)) >> state >> parent;
    if (process > 0 && parent == getpid() && kill(process, SIGKILL) == 0) killed = true;
  }
  return killed;
}

class Supervisor {
 public:
  explicit Supervisor(const Program& program) : time_to_exit_(program.time_to_exit), log_(program.log) {
    sigset_t wanted;
    sigemptyset(&wanted);
    sigaddset(&wanted, SIGTERM);
    sigaddset(&wanted, SIGCHLD);
    signals_ = signalfd(-1, &wanted, SFD_CLOEXEC | SFD_NONBLOCK);
    // The supervisor keeps the pipe's other end open too, so that `poll` never reports a hang-up.
    if (signals_ < 0 || pipe2(output_.data(), O_CLOEXEC) != 0) report_errno();
    fcntl(output_[0], F_SETFL, O_NONBLOCK);
    child_ = fork();
    if (child_ < 0) report_errno();
    if (child_ == 0) execute(program, output_[1]);
    close(error_descriptor);
  }

  int run() {
    while (!status_ && !asked_to_stop_) wait_for_event(-1);
    if (asked_to_stop_) {
      kill(-child_, SIGTERM);
      for (const auto end = Clock::now() + time_to_exit_; reap() && Clock::now() < end;) wait_for_event(20);
    }
    // The children of each process that dies are adopted by this one, so this works its way down the tree.
    while (reap() && kill_children()) wait_for_event(20);
    log_.copy_from(output_[0]);
    log_.finish();
    return status_.value_or(EXIT_FAILURE);
  }

 private:
  void wait_for_event(int timeout_ms) {
    std::array<pollfd, 2> watched{{{.fd = signals_, .events = POLLIN}, {.fd = output_[0], .events = POLLIN}}};
    poll(watched.data(), watched.size(), timeout_ms);
    log_.copy_from(output_[0]);
    for (signalfd_siginfo signal{}; read(signals_, &signal, sizeof signal) > 0;)
      asked_to_stop_ = asked_to_stop_ || signal.ssi_signo == SIGTERM;
    reap();
  }

  /// Collects the children that have exited, and returns whether any others are left.
  bool reap() {
    int status = 0;
    pid_t exited = 0;
    while ((exited = waitpid(-1, &status, WNOHANG)) > 0) {
      if (exited == child_) status_ = shell_status(status);
    }
    return exited == 0;
  }

  std::chrono::seconds time_to_exit_;
  BoundedLog log_;
  int signals_ = -1;
  std::array<int, 2> output_{};
  pid_t child_ = -1;
  std::optional<int> status_;
  bool asked_to_stop_ = false;
};

}  // namespace

int shell_status(int wait_status) {
  return WIFEXITED(wait_status) ? WEXITSTATUS(wait_status) : signal_status_base + WTERMSIG(wait_status);
}

void supervise(const Program& program, pid_t parent, int error_pipe) noexcept {
  sigset_t all;
  sigfillset(&all);
  sigprocmask(SIG_SETMASK, &all, nullptr);
  // With a session and a name of its own, it survives a signal to its parent's process group or name.
  setsid();
  prctl(PR_SET_NAME, "bot-supervisor");
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  prctl(PR_SET_PDEATHSIG, SIGTERM);
  if (getppid() != parent) _exit(EXIT_FAILURE);

  dup3(error_pipe, error_descriptor, O_CLOEXEC);
  closefrom(error_descriptor + 1);
  _exit(Supervisor(program).run());
}

}  // namespace snake::bots

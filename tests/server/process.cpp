#include "tests/server/process.hpp"

#include <algorithm>
#include <array>
#include <csignal>
#include <filesystem>
#include <ostream>
#include <spawn.h>
#include <sys/wait.h>
#include <system_error>
#include <thread>
#include <unistd.h>

namespace snake::test {
namespace {

/// Leaves the offset alone, since the program shares it.
std::string contents(std::FILE* file) {
  std::string text;
  std::array<char, 4096> block{};
  while (true) {
    const ssize_t size = pread(fileno(file), block.data(), block.size(), std::ssize(text));
    if (size <= 0) return text;
    text.append(block.data(), size);
  }
}

std::vector<char*> pointers_to(std::vector<std::string>& texts) {
  std::vector<char*> pointers(texts.size() + 1);
  std::ranges::transform(texts, pointers.begin(), [](std::string& text) { return text.data(); });
  return pointers;
}

std::vector<std::string> on_a_free_port(std::vector<std::string> flags) {
  flags.insert(flags.end(), {"--port", "0"});
  return flags;
}

}  // namespace

bool Exit::complains_of(std::string_view words) const {
  return status > 0 && std::ranges::count(err, '\n') == 1 && err.find(words) != std::string::npos;
}

std::ostream& operator<<(std::ostream& stream, const Exit& exit) {
  return stream << "status " << exit.status << "\nout: " << exit.out << "\nerr: " << exit.err;
}

ScratchDirectory::ScratchDirectory() : path_(std::filesystem::temp_directory_path() / "snake-XXXXXX") {
  if (mkdtemp(path_.data()) == nullptr) throw std::system_error(errno, std::generic_category(), "mkdtemp");
}

ScratchDirectory::~ScratchDirectory() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

Process::Process(const std::string& program, const Command& command) {
  if (!in_ || !out_ || !err_) throw std::runtime_error("cannot make a temporary file");
  std::fwrite(command.input.data(), 1, command.input.size(), in_.get());
  if (std::fseek(in_.get(), 0, SEEK_SET) != 0) throw std::runtime_error("cannot write a temporary file");

  std::vector<std::string> arguments = command.arguments;
  arguments.insert(arguments.begin(), program);
  std::vector<std::string> environment = command.environment;
  environment.push_back("XDG_DATA_HOME=" + data_home_.path());
  for (char** variable = environ; *variable != nullptr; ++variable) {
    const std::string_view text(*variable);
    if (!text.starts_with("SNAKE_") && !text.starts_with("XDG_DATA_HOME=")) environment.emplace_back(*variable);
  }

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, fileno(in_.get()), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, fileno(out_.get()), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, fileno(err_.get()), STDERR_FILENO);
  const int error = posix_spawn(&pid_, program.c_str(), &actions, nullptr, pointers_to(arguments).data(),
                                pointers_to(environment).data());
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::system_error(error, std::generic_category(), "cannot start " + program);
}

Process::~Process() {
  if (has_exited()) return;
  signal(SIGKILL);
  waitpid(pid_, nullptr, 0);
}

std::string Process::wait_for_output(std::string_view words) {
  std::optional<std::string> rest;
  wait_until(words, [&] {
    const bool exited = has_exited();
    const std::string out = contents(out_.get());
    const std::size_t start = out.find(words);
    const std::size_t end = out.find('\n', start);
    if (end != std::string::npos) rest = out.substr(start + words.size(), end - start - words.size());
    return rest || exited;
  });
  if (!rest) throw std::runtime_error("exited without printing " + std::string(words) + "\n" + contents(err_.get()));
  return *rest;
}

std::string Process::log() const { return contents(err_.get()); }

void Process::signal(int number) const {
  if (!status_) kill(pid_, number);
}

Exit Process::wait() {
  wait_until("the exit", [this] { return has_exited(); });
  return {status_.value(), contents(out_.get()), contents(err_.get())};
}

bool Process::has_exited() {
  int status = 0;
  if (!status_ && waitpid(pid_, &status, WNOHANG) == pid_)
    status_ = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
  return status_.has_value();
}

void Process::wait_until(std::string_view what, const std::function<bool()>& done) const {
  const auto deadline = bots::Clock::now() + patience;
  while (!done()) {
    if (bots::Clock::now() > deadline)
      throw std::runtime_error("gave up waiting for " + std::string(what) + "\n" + contents(err_.get()));
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  }
}

Server::Server(std::vector<std::string> flags, std::vector<std::string> environment)
    : Server(SNAKE_SERVER,
             Command{.arguments = on_a_free_port(std::move(flags)), .environment = std::move(environment)}) {}

Server::Server(FileLimit limit)
    : Server("/bin/sh",
             Command{.arguments = on_a_free_port({"-c", R"(ulimit -n "$0" && exec "$@")", std::to_string(limit.files),
                                                  SNAKE_SERVER, "--threads", "2"})}) {}

Server::Server(const std::string& program, const Command& command)
    : Process(program, command),
      url_{.host = "127.0.0.1", .port = static_cast<std::uint16_t>(std::stoi(wait_for_output("http://localhost:")))} {}

int Server::status_of(const std::string& target, const bots::Headers& headers) const {
  return fetch({.target = target, .headers = headers}).status;
}

double Server::metric(const std::string& series) const {
  const std::string text = fetch({.target = "/metrics"}).body;
  const std::size_t line = text.find('\n' + series + ' ');
  return line == std::string::npos ? 0 : std::stod(text.substr(line + series.size() + 2));
}

void Server::wait_for_metric(const std::string& series, double value) const {
  wait_until(series + " to be " + std::to_string(value), [&] { return metric(series) == value; });
}

Exit run_server(const Command& command) { return Process(SNAKE_SERVER, command).wait(); }

}  // namespace snake::test

#pragma once

#include <chrono>
#include <cstdio>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <sys/types.h>
#include <vector>

#include "bots/net/client.hpp"

namespace snake::test {

/// How long any wait lasts before it throws, which fails the test.
inline constexpr std::chrono::seconds patience{20};

/// False in the sanitizers' builds, where the server is tens of times slower.
#ifdef NDEBUG
inline constexpr bool optimised = true;
#else
inline constexpr bool optimised = false;
#endif

struct Command {
  std::vector<std::string> arguments;
  std::vector<std::string> environment;  ///< As NAME=value. No SNAKE_ variable is inherited.
  std::string input;
};

struct Exit {
  int status = 0;  ///< Minus the signal's number, if one ended it.
  std::string out;
  std::string err;

  /// Failed by its own choice, with one line on standard error that holds `words`.
  bool complains_of(std::string_view words) const;
};

std::ostream& operator<<(std::ostream& stream, const Exit& exit);

/// A new directory, removed with all it holds.
class ScratchDirectory {
 public:
  ScratchDirectory();
  ScratchDirectory(const ScratchDirectory&) = delete;
  ScratchDirectory& operator=(const ScratchDirectory&) = delete;
  ~ScratchDirectory();

  const std::string& path() const { return path_; }

 private:
  std::string path_;
};

/// A running program. It is killed if it outlives this.
class Process {
 public:
  Process(const std::string& program, const Command& command);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  /// The rest of the first whole line of standard output that holds `words`.
  std::string wait_for_output(std::string_view words);
  /// Standard error so far.
  std::string log() const;
  void wait_until(std::string_view what, const std::function<bool()>& done) const;
  void signal(int number) const;
  Exit wait();

 private:
  struct Close {
    void operator()(std::FILE* file) const { std::fclose(file); }
  };
  // Files, since a pipe that nobody empties would stall the program.
  using File = std::unique_ptr<std::FILE, Close>;

  bool has_exited();

  ScratchDirectory data_home_;  // So that no test touches the user's own scores.
  File in_{std::tmpfile()};
  File out_{std::tmpfile()};
  File err_{std::tmpfile()};
  pid_t pid_ = 0;
  std::optional<int> status_;
};

struct FileLimit {
  int files;
};

/// The real snake-server, listening on a free port of the loopback address.
class Server : public Process {
 public:
  explicit Server(std::vector<std::string> flags = {}, std::vector<std::string> environment = {});
  /// Under `ulimit -n`.
  explicit Server(FileLimit limit);

  const bots::Url& url() const { return url_; }
  bots::HttpResponse fetch(const bots::HttpRequest& request) const { return bots::fetch(url_, request, patience); }
  int status_of(const std::string& target, const bots::Headers& headers = {}) const;
  /// A series of /metrics, with its labels; 0 if it is not there.
  double metric(const std::string& series) const;
  void wait_for_metric(const std::string& series, double value) const;

 private:
  Server(const std::string& program, const Command& command);

  bots::Url url_;
};

/// Runs snake-server to its end.
Exit run_server(const Command& command);

}  // namespace snake::test

#pragma once

#include <filesystem>
#include <string>

#include "bots/contest/child_process.hpp"
#include "bots/net/url.hpp"

namespace snake::bots {

/// A `snake-server` that runs for as long as this object lives. The program must be in the same folder as this one,
/// as it is in a build, the Docker image and the package.
class PrivateServer {
 public:
  /// Returns once it listens. Its store goes into `folder`. Throws std::runtime_error if it cannot start.
  PrivateServer(const std::filesystem::path& folder, const std::filesystem::path& log, const std::string& host,
                int port);

  /// Asks it to save its rooms and exit, and returns at once.
  void stop() { process_.stop(); }

  const ServerUrl& url() const { return url_; }
  /// Where other machines find it, if it listens on the network. Otherwise this is the same as `url`.
  const ServerUrl& shared_url() const { return shared_url_; }
  /// A shell command that serves the same results again, at the same address.
  std::string reopen_command() const;

 private:
  Program program_;
  ChildProcess process_;
  ServerUrl url_;
  ServerUrl shared_url_;
};

/// The path of this program.
std::filesystem::path own_program();

}  // namespace snake::bots

#include "bots/contest/private_server.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <thread>
#include <unistd.h>

#include "bots/net/clock.hpp"

namespace snake::bots {
namespace {

constexpr std::chrono::seconds server_start_timeout{30};
/// The server writes the last replays before it exits.
constexpr std::chrono::seconds server_exit_timeout{10};

Program server_program(const std::filesystem::path& folder, const std::filesystem::path& log, const std::string& host,
                       int port) {
  Program program{.command = {own_program().replace_filename("snake-server"), "--allow-lockstep", "--threads=1",
                              "--host=" + host, "--data-dir=" + folder.string(), fmt::format("--port={}", port)},
                  .log = log,
                  .time_to_exit = server_exit_timeout};
  // Settings that are meant for the machine's real server, such as its Redis, must not reach this one.
  for (char** variable = environ; *variable != nullptr; ++variable) {
    const std::string_view text = *variable;
    const std::string name(text.substr(0, text.find('=')));
    if (name.starts_with("SNAKE_") && name != "SNAKE_IN_CONTAINER") program.environment[name] = std::nullopt;
  }
  return program;
}

std::string read_log(const std::filesystem::path& file) {
  std::ostringstream text;
  text << std::ifstream(file).rdbuf();
  return text.str();
}

/// The rest of the line that holds `label`, or nothing.
std::string rest_of_line(const std::string& text, std::string_view label) {
  const std::size_t at = text.find(label);
  if (at == std::string::npos) return "";
  return text.substr(at + label.size(), text.find('\n', at) - at - label.size());
}

std::string shell_word(const std::string& word) {
  constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_=./:";
  if (word.find_first_not_of(plain) == std::string::npos) return word;
  return "'" + boost::replace_all_copy(word, "'", R"('\'')") + "'";
}

}  // namespace

std::filesystem::path own_program() { return std::filesystem::read_symlink("/proc/self/exe"); }

PrivateServer::PrivateServer(const std::filesystem::path& folder, const std::filesystem::path& log,
                             const std::string& host, int port)
    : program_(server_program(folder, log, host, port)), process_(program_) {
  const auto deadline = Clock::now() + server_start_timeout;
  std::string banner;
  for (; banner.find("Ctrl+C") == std::string::npos; banner = read_log(program_.log)) {
    if (process_.exit_status() || Clock::now() > deadline)
      throw std::runtime_error("the private server did not start: " + rest_of_line(read_log(program_.log), ""));
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  url_ = parse_server_url(rest_of_line(banner, "Play at "));
  // Some clients try only IPv6 for this name.
  if (url_.endpoint.host == "localhost") url_.endpoint.host = "127.0.0.1";
  const std::string on_network = rest_of_line(banner, "on your network join at ");
  shared_url_ = on_network.empty() ? url_ : parse_server_url(on_network);
  program_.command.back() = fmt::format("--port={}", url_.endpoint.port);
}

std::string PrivateServer::reopen_command() const {
  std::string command;
  for (const std::string& word : program_.command) command += (command.empty() ? "" : " ") + shell_word(word);
  return command;
}

}  // namespace snake::bots

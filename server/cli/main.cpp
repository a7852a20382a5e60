#include <csignal>
#include <iostream>
#include <sys/stat.h>
#include <unistd.h>

#include "server/base/background_writer.hpp"
#include "server/base/log.hpp"
#include "server/base/resources.hpp"
#include "server/cli/banner.hpp"
#include "server/cli/healthcheck_command.hpp"
#include "server/cli/options.hpp"
#include "server/cli/step_command.hpp"
#include "server/cli/store_commands.hpp"
#include "server/runtime/server.hpp"

namespace snake {
namespace {

void run_server(const Options& options) {
  // A write past `ulimit -f`, or to a pipe or a Redis that has gone,
  // should fail like any other and not end the process.
  for (const int signal : {SIGXFSZ, SIGPIPE}) static_cast<void>(std::signal(signal, SIG_IGN));
  const Log log(options.log_level, options.log_json);
  BackgroundWriter output(STDOUT_FILENO, [](std::size_t /*lines*/) { return std::string(); });
  serve(options.config, [&](const std::string& address, std::uint16_t port) {
    output.write(banner(options.config.site, address, port));
  });
}

void run(const Options& options) {
  switch (options.task) {
    case Options::Task::serve:
      return run_server(options);
    case Options::Task::step:
      // Otherwise each character that is read is a call to the C library, and a flush of the output.
      std::ios::sync_with_stdio(false);
      std::cin.tie(nullptr);
      return answer_positions(std::cin, std::cout);
    case Options::Task::healthcheck:
      return check_health(options.config);
    case Options::Task::remove_name:
      return remove_name(options.config, options.argument);
    case Options::Task::unblock_name:
      return unblock_name(options.config, options.argument);
    case Options::Task::backup:
      return write_backup(options.config, options.argument);
    case Options::Task::restore:
      return restore_backup(options.config, options.argument);
    case Options::Task::none:
      return;
  }
}

}  // namespace
}  // namespace snake

int main(int argc, char** argv) {
  umask(S_IRWXG | S_IRWXO);  // The store and its backups hold the ids of private games.
  try {
    snake::run(snake::read_options(argc, argv));
    return 0;
  } catch (const std::exception& error) {
    // This buffer is on the stack, unless the line is long.
    fmt::memory_buffer line;
    fmt::format_to(std::back_inserter(line), "snake-server: {}\n", snake::explain(error));
    snake::write_unless_blocked(STDERR_FILENO, {line.data(), line.size()});
    return 1;
  }
}

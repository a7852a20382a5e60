#include <iostream>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include "common/protocol/position.hpp"
#include "server/cli/banner.hpp"
#include "server/cli/healthcheck.hpp"
#include "server/cli/options.hpp"
#include "server/net/server.hpp"

namespace snake {
namespace {

void run(const Options& options) {
  switch (options.task) {
    case Options::Task::serve:
      spdlog::set_default_logger(spdlog::stderr_color_mt("snake"));
      spdlog::set_pattern("%Y-%m-%dT%H:%M:%S.%eZ %^%l%$ %v", spdlog::pattern_time_type::utc);
      spdlog::set_level(spdlog::level::from_str(options.log_level));
      return serve(options.config, print_banner);
    case Options::Task::step:
      return answer_positions(std::cin, std::cout);
    case Options::Task::healthcheck:
      return check_health(options.config);
    case Options::Task::none:
      return;
  }
}

}  // namespace
}  // namespace snake

int main(int argc, char** argv) {
  try {
    snake::run(snake::read_options(argc, argv));
    return 0;
  } catch (const std::exception& error) {
    std::cerr << "snake-server: " << error.what() << '\n';
    return 1;
  }
}

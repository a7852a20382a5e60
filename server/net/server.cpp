#include "server/net/server.hpp"

#include <boost/asio/signal_set.hpp>
#include <csignal>
#include <spdlog/spdlog.h>
#include <sys/resource.h>

#include "server/net/listener.hpp"
#include "server/net/loop.hpp"

namespace snake {
namespace {

void raise_file_limit() {
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);
}

}  // namespace

void serve(const Config& config, const std::function<void(const std::string&, std::uint16_t)>& on_listening) {
  raise_file_limit();
  Directory directory(config.settings, config.seed, config.limits);
  const Routes routes(config, directory);
  Loop loop(config, directory, routes);
  Listener listener(loop.context(), config.host, config.port);
  listener.start([&](Socket socket) { loop.adopt(std::move(socket)); });

  asio::signal_set signals(loop.context(), SIGINT, SIGTERM);
  signals.async_wait([&](ErrorCode, int) {
    spdlog::info("stopping");
    listener.stop();
    loop.stop();
  });

  on_listening(listener.endpoint().address().to_string(), listener.endpoint().port());
  loop.run();
}

}  // namespace snake

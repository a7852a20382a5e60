#include "server/net/server.hpp"

#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <csignal>
#include <deque>
#include <spdlog/spdlog.h>
#include <sys/resource.h>
#include <thread>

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
  Directory directory(config.settings, config.seed, config.limits, config.threads);
  const Routes routes(config, directory);
  Post post;
  std::deque<Loop> loops;
  while (loops.size() < config.threads) loops.emplace_back(config, directory, routes, post);

  // The last loop accepts, since the first room, which may be a huge one, goes to the first.
  Listener listener(loops.back().context(), config.host, config.port);
  std::size_t turn = 0;
  listener.start([&] { return loops[turn].context().get_executor(); },
                 [&](Socket socket) {
                   Loop& loop = loops[std::exchange(turn, (turn + 1) % loops.size())];
                   asio::post(loop.context(),
                              [&loop, adopted = std::move(socket)]() mutable { loop.adopt(std::move(adopted)); });
                 });

  asio::signal_set signals(loops.back().context(), SIGINT, SIGTERM);
  signals.async_wait([&](ErrorCode, int) {
    spdlog::info("stopping");
    listener.stop();
    for (Loop& loop : loops) asio::post(loop.context(), [&loop] { loop.stop(); });
  });

  on_listening(listener.endpoint().address().to_string(), listener.endpoint().port());
  std::vector<std::jthread> threads;
  threads.reserve(loops.size());
  for (Loop& loop : loops) threads.emplace_back([&loop] { loop.run(); });
}

}  // namespace snake

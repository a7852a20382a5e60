#include "server/net/server.hpp"

#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <csignal>
#include <deque>
#include <spdlog/spdlog.h>
#include <thread>

#include "server/net/listener.hpp"
#include "server/net/loop.hpp"

namespace snake {

void serve(const Config& config, const std::function<void(const std::string&, std::uint16_t)>& on_listening) {
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));  // A write past `ulimit -f` then fails as on a full disk.
  Config fitted = config;
  fit_to_file_limit(fitted.limits, config.threads);
  Commons commons{fitted};
  const Routes routes(commons);
  Post post;
  std::deque<Loop> loops;
  while (loops.size() < config.threads) loops.emplace_back(commons, routes, post);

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
  // A closed terminal stops the server as cleanly as Ctrl+C, unless it runs under nohup.
  if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) signals.add(SIGHUP);
  signals.async_wait([&](ErrorCode, int) {
    spdlog::info("stopping");
    commons.vitals.stop();
    commons.store.take_everything();
    listener.stop();
    for (Loop& loop : loops) asio::post(loop.context(), [&loop] { loop.stop(); });
  });

  if (fitted.limits.connections < config.limits.connections) {
    spdlog::warn("the file limit allows {} connections of the {} wanted; raise it for more", fitted.limits.connections,
                 config.limits.connections);
  }
  on_listening(listener.endpoint().address().to_string(), listener.endpoint().port());
  std::vector<std::jthread> threads;
  threads.reserve(loops.size());
  for (Loop& loop : loops) threads.emplace_back([&loop] { loop.run(); });
  threads.clear();
  // The store closes while the loops, to which it posts, still exist.
  if (const std::size_t lost = commons.store.close(); lost > 0) {
    throw std::runtime_error(fmt::format("the store could not be written, and {} scores and replays are lost", lost));
  }
}

}  // namespace snake

#include "bots/load/load.hpp"

#include <deque>
#include <optional>
#include <sys/resource.h>

#include "bots/load/bot.hpp"
#include "bots/net/client.hpp"

namespace snake::bots {
namespace {

constexpr std::chrono::seconds time_to_close{1};

/// What the bots on one thread share.
struct Crowd {
  Loop loop;
  Report report;
  int open_sockets = 0;
};

/// A bot and its connection.
class Seat {
 public:
  Seat(Crowd& crowd, Url url, int number)
      : crowd_(&crowd), url_(std::move(url)), bot_(number, url_.room, crowd.report) {
    ++crowd_->open_sockets;
    connect();
  }

  /// The run is over: count how it ended for this bot.
  void finish(Clock::time_point now) {
    if (leaving_) return;
    if (bot_.playing()) {
      ++crowd_->report.connected;
    } else {
      ++crowd_->report.errors["no welcome before the run ended"];
    }
    leave(now);
  }

 private:
  void connect() {
    url_.room = bot_.room();
    socket_.emplace(crowd_->loop, url_,
                    Socket::Handlers{.opened = [this] { send(bot_.join()); },
                                     .received = [this](std::string_view text) { receive(text); },
                                     .ended = [this](const Ending& ending) { end(ending); }},
                    Socket::Options{});
  }

  void send(std::string_view message) {
    crowd_->report.bytes_sent += std::ssize(message);
    socket_->send(message);
  }

  void receive(std::string_view text) {
    if (leaving_) return;
    const auto now = Clock::now();
    crowd_->report.bytes_received += std::ssize(text);
    const Bot::Reply reply = bot_.receive(text, now);
    switch (reply.action) {
      using enum Bot::Reply::Action;
      case nothing:
        break;
      case send:
        this->send(reply.message);
        break;
      case reconnect:
        bot_.stop(now);
        connect();
        break;
      case leave:
        this->leave(now);
        break;
    }
  }

  void leave(Clock::time_point now) {
    leaving_ = true;
    bot_.stop(now);
    socket_->close();
  }

  void end(const Ending& ending) {
    if (!std::exchange(leaving_, true)) ++crowd_->report.errors[ending.cause];
    bot_.stop(Clock::now());
    --crowd_->open_sockets;
  }

  Crowd* crowd_;
  Url url_;
  Bot bot_;
  std::optional<Socket> socket_;
  bool leaving_ = false;
};

/// The usual soft limit is 1024. Past the hard one, the report counts "Too many open files".
void raise_file_limit() {
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  limit.rlim_cur = limit.rlim_max;
  setrlimit(RLIMIT_NOFILE, &limit);
}

}  // namespace

Report run(const Load& load) {
  raise_file_limit();
  Crowd crowd{.report = {.players = load.players}};
  bool interrupted = false;
  crowd.loop.on_interrupt([&] { interrupted = true; });

  const auto start = Clock::now();
  std::deque<Seat> seats;  // Handlers point at them, so they must not move.
  for (int number = 1; number <= load.players; ++number) seats.emplace_back(crowd, load.url, number);
  crowd.loop.run_until(start + load.duration, [&] { return interrupted || crowd.open_sockets == 0; });

  const auto end = Clock::now();
  crowd.report.elapsed = end - start;
  for (Seat& seat : seats) seat.finish(end);
  crowd.loop.run_until(end + time_to_close, [&] { return crowd.open_sockets == 0; });
  return crowd.report;
}

}  // namespace snake::bots

#include "tests/simulator/simulation.hpp"

#include <fmt/format.h>

#include "tests/simulator/random_input.hpp"
#include "tests/simulator/simulated_server.hpp"
#include "tests/simulator/violation.hpp"

namespace snake::simulator {
namespace {

using std::chrono::milliseconds;

/// Drives the clients of one server. Nothing that the seed decides may depend on codes and tokens, which are random.
class Simulation {
 public:
  Simulation(std::uint64_t seed, Statistics& statistics)
      : random_(seed),
        statistics_(&statistics),
        server_(random_settings(static_cast<int>(seed % kinds_of_room), default_limits.flag_settings, random_), seed,
                statistics),
        size_(2 + random_.below(9)) {}

  void play(std::int64_t ticks) {
    for (const std::int64_t end = statistics_->ticks + ticks; statistics_->ticks < end;) {
      if (server_.clients().size() < size_ && random_.one_in(4)) connect_client();
      for (auto& [id, client] : server_.clients()) act(client);
      server_.deliver(random_.one_in(10) ? random_.below(3) : SIZE_MAX);
      server_.wake(lateness());
      if (random_.one_in(1500)) restart();
    }
    server_.shut_down();
  }

 private:
  struct ResumeInfo {
    std::string token;
    std::string code;
    PlayerId id;
    std::string key;
  };

  void count(const char* event) { ++statistics_->events[event]; }

  template <class Item>
  const Item& recent(const std::vector<Item>& items, int how_many) {
    return items.rbegin()[random_.below(std::min(how_many, static_cast<int>(items.size())))];
  }

  ClientAddress random_address() { return {random_.one_in(2) ? "" : fmt::format("203.0.113.{}", random_.below(3))}; }

  milliseconds lateness() {
    if (!random_.one_in(400)) return milliseconds(random_.one_in(10) ? random_.below(40) : 0);
    count("stalls");
    return milliseconds(random_.below(random_.one_in(5) ? 40'000 : 2000));
  }

  void restart() {
    count("restarts");
    for (const auto& [id, client] : server_.clients()) {
      if (client.checker) remember_token(client);
    }
    server_.restart();
  }

  void connect_client() {
    if (hosted_.empty() || random_.one_in(15)) make_room();
    const ClientAddress address = random_address();
    server_.connect(address, random_.next());
  }

  void make_room() {
    const Settings settings = random_settings(random_.one_in(2) ? kinds_of_room - 1 : random_.below(kinds_of_room),
                                              hosted_room_bounds, random_);
    const bool listed = random_.one_in(2);
    const CreatedRoom room = server_.create_room(settings, listed, random_.next());
    hosted_.emplace_back(room.info.config->code, room.host_token);
  }

  void act(Client& client) {
    if (client.disconnected) return;
    if (client.closed) return server_.disconnect(client, true);
    const Session::Stage stage = client.session.stage();
    if (stage == Session::Stage::joined && !std::exchange(client.got_update, false)) return;

    if (stage == Session::Stage::joined && is_silent(client)) return;
    if (random_.one_in(stage == Session::Stage::joined ? 300 : 10)) return leave_or_drop(client);
    if (stage == Session::Stage::joining) return;
    if (random_.one_in(200)) {
      count("bad messages");
      return expect(!server_.send_from(client, random_bad_message(random_)), "nonsense is refused");
    }
    if (stage == Session::Stage::outside) return join(client);
    play_tick(client);
  }

  void join(Client& client) {
    std::string where;
    client.credentials = {};
    client.credentials.key = random_.one_in(3) ? "" : fmt::format("the-key-of-browser-{}", random_.below(4));
    client.promised_heartbeat = random_.one_in(2);
    client.silence = random_.one_in(8) ? 400 : 0;
    const int way = random_.below(100);
    if (way < 25 && !resumable_.empty()) {
      const ResumeInfo& earlier = recent(resumable_, 3);
      where = fmt::format(R"(,"resume":"{}")", earlier.token);
      client.credentials.resumes = earlier.id;
      if (random_.one_in(2)) client.credentials.key = earlier.key;
    } else if (way < 30 && !resumable_.empty()) {
      where = fmt::format(R"(,"room":"{}")", recent(resumable_, 3).code);
    } else if (way < 65) {
      const auto& [code, host_token] = recent(hosted_, 2);
      client.credentials.has_host_token = random_.one_in(2);
      where = fmt::format(R"(,"room":"{}","host":"{}")", code, client.credentials.has_host_token ? host_token : "");
    } else if (way < 68) {
      where = R"(,"room":"NOWHERE")";
    } else if (way == 68) {
      where = fmt::format(R"(,"mode":"{}")", std::array{"arena", "royale", "classic", "relaxed"}[random_.below(4)]);
    }
    if (!client.credentials.key.empty()) where += fmt::format(R"(,"key":"{}")", client.credentials.key);
    if (client.promised_heartbeat) where += R"(,"heartbeat":true)";
    server_.send_from(client, R"({"type":"join")" + where + random_join_fields(random_) + '}');
  }

  /// A client's link may stall for a few seconds, and its player may forget it for a minute.
  bool is_silent(Client& client) {
    if (client.silence == 0 && random_.one_in(400)) {
      const bool forgotten = !client.promised_heartbeat;
      count(forgotten ? "idlers" : "silences");
      client.silence = 1 + random_.below(forgotten ? 800 : 60);
    }
    return client.silence > 0 && --client.silence > 0;
  }

  void play_tick(Client& client) {
    if (client.lag > 0 && --client.lag == 0) server_.ask_for_refresh(client);
    if (client.lag == 0 && random_.one_in(300)) {
      count("lags");
      client.lag = 1 + random_.below(20);
    }
    // A second tab may then resume a player who is still connected.
    if (random_.one_in(2000)) remember_token(client);
    if (client.promised_heartbeat) server_.send_from(client, R"({"type":"ping"})");

    const bool careful = client.seed % 3 == 0;
    for (int left = random_.one_in(200) ? 2 + random_.below(64) : 1; left > 0 && !client.disconnected; --left) {
      const std::string message = random_message(*client.checker, careful && left == 1, random_);
      if (!message.empty()) server_.send_from(client, message);
    }
  }

  void leave_or_drop(Client& client) {
    const bool dropped = !random_.one_in(3);
    count(dropped ? "drops" : "leaves");
    if (client.checker) remember_token(client);
    server_.disconnect(client, dropped);
  }

  void remember_token(const Client& client) {
    const ClientChecker& checker = client.checker.value();
    resumable_.push_back({checker.token(), checker.room().code, checker.id(), client.credentials.key});
  }

  Random random_;
  Statistics* statistics_;
  SimulatedServer server_;
  std::size_t size_;
  std::vector<std::pair<std::string, std::string>> hosted_;  // Codes, and their host tokens.
  std::vector<ResumeInfo> resumable_;
};

}  // namespace

void simulate(std::uint64_t seed, std::int64_t ticks, Statistics& statistics) {
  const std::int64_t before = statistics.ticks;
  const auto failure = [&](std::string_view what) {
    return std::runtime_error(fmt::format("seed {0} failed after {1} ticks: {2}\nTo repeat it: simulate {3} {0}", seed,
                                          statistics.ticks - before, what, ticks));
  };
  try {
    Simulation(seed, statistics).play(ticks);
  } catch (const Violation& violation) {
    throw failure(violation.what);
  } catch (const std::exception& error) {
    throw failure(error.what());
  }
}

}  // namespace snake::simulator

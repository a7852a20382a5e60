#include "server/api/metrics.hpp"

#include <mutex>
#include <prometheus/counter.h>
#include <prometheus/gauge.h>
#include <prometheus/histogram.h>
#include <prometheus/registry.h>
#include <prometheus/text_serializer.h>

#include "server/base/log.hpp"
#include "server/match/mode.hpp"

namespace snake {

using prometheus::Counter;
using prometheus::Family;
using prometheus::Gauge;
using prometheus::Histogram;

struct Metrics::Series {
  Family<Counter>& counters(const std::string& name, const std::string& help) {
    return prometheus::BuildCounter().Name(name).Help(help).Register(registry);
  }
  Gauge& gauge(const std::string& name, const std::string& help) {
    return prometheus::BuildGauge().Name(name).Help(help).Register(registry).Add({});
  }
  Histogram& seconds(const std::string& name, const std::string& help) {
    const Histogram::BucketBoundaries buckets{0.0001, 0.0005, 0.001, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1};
    return prometheus::BuildHistogram().Name(name).Help(help).Register(registry).Add({}, buckets);
  }

  prometheus::Registry registry;
  Gauge& connections = gauge("snake_connections", "Open WebSockets.");
  Gauge& players = gauge("snake_players", "Seats taken, kept ones included.");
  Family<Gauge>& players_by_mode =
      prometheus::BuildGauge().Name("snake_players_by_mode").Help("Seats taken in each mode.").Register(registry);
  Family<Counter>& games = counters("snake_games_total", "Lives that players have ended, without house bots.");
  Gauge& rooms = gauge("snake_rooms", "Rooms, empty ones included.");
  Gauge& overloaded = gauge("snake_overloaded", "1 while newcomers are turned away for load.");
  Histogram& tick = seconds("snake_tick_seconds", "Time to play one room's tick and write its updates.");
  Histogram& lateness = seconds("snake_tick_lateness_seconds", "How long after its deadline a tick began.");
  Counter& sent = counters("snake_sent_bytes_total", "Bytes of WebSocket messages sent.").Add({});
  Counter& received = counters("snake_received_bytes_total", "Bytes of WebSocket messages received.").Add({});
  Counter& skipped = counters("snake_skipped_updates_total", "Updates that a lagging client was spared.").Add({});
  Family<Counter>& refusals = counters("snake_refusals_total", "Requests and messages refused.");
  Family<Counter>& closes = counters("snake_closes_total", "WebSockets closed.");
  Gauge& store_failing = gauge("snake_store_failing", "1 while the store cannot write.");
  Gauge& store_waiting = gauge("snake_store_waiting", "Scores and replays not yet on disk.");
  Gauge& store_bytes = gauge("snake_store_bytes", "The size of the store.");
  Counter& store_errors = counters("snake_store_errors_total", "Reads and writes of the store that failed.").Add({});
  Counter& store_dropped = counters("snake_store_dropped_total", "Scores and replays lost to a full queue.").Add({});
  Counter& log_dropped = counters("snake_log_dropped_total", "Lines of the log that could not be written.").Add({});
  Gauge& draining = gauge("snake_draining", "1 while the server drains.");
  Gauge& nodes = gauge("snake_cluster_nodes", "Nodes seen in Redis, this one included.");
  Family<Counter>& moderation = counters("snake_moderation_actions_total", "What admins have done.");
  Counter& names_refused = counters("snake_names_refused_total", "Names replaced by generated ones.").Add({});
  Counter& auth_failures =
      counters("snake_admin_auth_failures_total", "Admin requests refused for their token.").Add({});
  std::mutex scraping;
};

Metrics::Metrics() : series_(std::make_unique<Series>()) {
  for (const std::string_view action : enum_names<ModerationAction>)
    series_->moderation.Add({{"action", std::string(action)}});
  // Prometheus sees a counter's first increase only if the counter was there before it, so these start at zero.
  for (const char* reason : {"server_full", "rate_limited", "sockets"}) series_->refusals.Add({{"reason", reason}});
  for (const char* reason : {"left", "dropped", "fault"}) series_->closes.Add({{"reason", reason}});
  for (const Mode& mode : all_modes()) series_->games.Add({{"mode", std::string(mode.name)}});
}

Metrics::~Metrics() = default;

void Metrics::add_traffic(const Traffic& traffic) {
  series_->sent.Increment(static_cast<double>(traffic.sent_bytes));
  series_->received.Increment(static_cast<double>(traffic.received_bytes));
  series_->skipped.Increment(static_cast<double>(traffic.skipped_updates));
}

void Metrics::record_tick(std::chrono::duration<double> duration, std::chrono::duration<double> lateness) {
  series_->tick.Observe(duration.count());
  series_->lateness.Observe(lateness.count());
}

void Metrics::count_game(std::string_view mode) { series_->games.Add({{"mode", std::string(mode)}}).Increment(); }

void Metrics::count_refusal(ErrorCode code) {
  series_->refusals.Add({{"reason", std::string(error_info(code).word)}}).Increment();
}

void Metrics::count_refused_socket() { series_->refusals.Add({{"reason", "sockets"}}).Increment(); }

void Metrics::count_close(std::string_view reason) {
  series_->closes.Add({{"reason", std::string(reason)}}).Increment();
}

void Metrics::count_moderation(ModerationAction action) {
  series_->moderation.Add({{"action", std::string(enum_name(action))}}).Increment();
}

void Metrics::count_admin_auth_failure() { series_->auth_failures.Increment(); }

Metrics::Totals Metrics::totals() const {
  const auto ticks = series_->tick.Collect().histogram;
  return {ticks.sample_count, ticks.sample_sum, static_cast<std::uint64_t>(series_->sent.Value()),
          static_cast<std::uint64_t>(series_->received.Value())};
}

std::string Metrics::text(const Gauges& gauges) {
  const std::scoped_lock lock(series_->scraping);
  const auto raise_to = [](Counter& counter, std::int64_t total) {
    counter.Increment(static_cast<double>(total) - counter.Value());
  };
  series_->connections.Set(gauges.connections);
  series_->players.Set(gauges.players);
  for (const auto& [mode, players] : gauges.players_by_mode) {
    series_->players_by_mode.Add({{"mode", std::string(mode)}}).Set(players);
  }
  series_->rooms.Set(gauges.rooms);
  series_->overloaded.Set(gauges.overloaded ? 1 : 0);
  series_->draining.Set(gauges.draining ? 1 : 0);
  series_->nodes.Set(gauges.nodes);
  series_->store_failing.Set(gauges.store.failing ? 1 : 0);
  series_->store_waiting.Set(static_cast<double>(gauges.store.waiting));
  series_->store_bytes.Set(static_cast<double>(gauges.store.bytes));
  raise_to(series_->store_errors, gauges.store.errors);
  raise_to(series_->store_dropped, gauges.store.dropped);
  raise_to(series_->names_refused, gauges.refused_names);
  raise_to(series_->log_dropped, static_cast<std::int64_t>(dropped_log_lines()));
  return prometheus::TextSerializer().Serialize(series_->registry.Collect());
}

}  // namespace snake

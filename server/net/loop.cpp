#include "server/net/loop.hpp"

#include "server/net/http_session.hpp"

namespace snake {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds check_interval{250};
constexpr std::chrono::milliseconds goodbye_time{500};

}  // namespace

Loop::Loop(const Config& config, Directory& directory, const Routes& routes)
    : config_(&config), directory_(&directory), routes_(&routes) {}

void Loop::run() {
  schedule_checks();
  context_.run();
}

void Loop::stop() {
  stopping_ = true;
  for (const auto& [client, connection] : connections_) connection->close(CloseCode::going_away);
  check_timer_.expires_after(connections_.empty() ? Clock::duration::zero() : goodbye_time);
  check_timer_.async_wait([this](ErrorCode) { context_.stop(); });
}

void Loop::adopt(Socket socket) {
  serve_http(std::move(socket), *routes_, limits(),
             [this](Socket upgraded, const HttpRequest& handshake, const Upgrade& upgrade) {
               if (stopping_) return;
               const ClientId client{++last_client_};
               connections_[client] = std::make_unique<Connection>(
                   *this, Session(client, *directory_, upgrade.visitor, upgrade.room), std::move(upgraded), handshake);
             });
}

void Loop::forget(ClientId client) {
  connections_.erase(client);
  if (stopping_ && connections_.empty()) context_.stop();
}

void Loop::tell_hall(std::size_t /*hall*/, Command command) {
  hall_.handle(command, Clock::now());
  schedule_hall();
}

void Loop::send(ClientId client, std::string_view message) {
  if (Connection* connection = find(client)) connection->send(message);
}

void Loop::send(ClientId client, const Update& update) {
  frames_.clear();
  for (const std::string_view message : update.messages) append_frame(frames_, message);
  if (Connection* connection = find(client)) connection->send_update(frames_, update.whole);
}

void Loop::answer_join(ClientId client, std::string_view message, bool accepted) {
  if (Connection* connection = find(client)) {
    connection->send(message);
    connection->join_answered(accepted);
  }
}

void Loop::close(ClientId client, CloseCode code) {
  if (Connection* connection = find(client)) connection->close(code);
}

Connection* Loop::find(ClientId client) {
  const auto found = connections_.find(client);
  return found == connections_.end() ? nullptr : found->second.get();
}

void Loop::schedule_hall() {
  const auto due = hall_.deadline();
  if (!due || std::exchange(hall_due_, due) == due) return;
  hall_timer_.expires_at(*due);
  hall_timer_.async_wait([this](ErrorCode cancelled) {
    if (cancelled) return;
    hall_due_.reset();
    hall_.wake(Clock::now());
    schedule_hall();
  });
}

void Loop::schedule_checks() {
  check_timer_.expires_after(check_interval);
  check_timer_.async_wait([this](ErrorCode cancelled) {
    if (cancelled || stopping_) return;
    const Time now = Clock::now();
    for (const auto& [client, connection] : connections_) connection->check(now);
    schedule_checks();
  });
}

}  // namespace snake

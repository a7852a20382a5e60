#include "server/runtime/worker.hpp"

#include <algorithm>
#include <boost/asio/post.hpp>
#include <ctime>

#include "common/util/prefetch.hpp"
#include "server/base/log.hpp"
#include "server/net/http_session.hpp"

namespace snake {
namespace {

/// How long a stopping worker waits for its clients to close.
constexpr std::chrono::milliseconds stop_grace_time{500};

std::chrono::nanoseconds thread_cpu_time() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

}  // namespace

Worker::Worker(SharedState& shared, const HttpHandler& http_handler, Mailboxes& mailboxes)
    : shared_(&shared),
      http_handler_(&http_handler),
      mailboxes_(&mailboxes),
      index_(mailboxes.add(context_, pacer_, [this](MessageBatch& batch) { receive(batch); })) {
  shared.room_threads.add([this](RoomThreads::Task task) {
    asio::post(context_, [this, task = std::move(task)] {
      const Time now = Clock::now();
      apply_policy(now);
      task(rooms_, now);
      room_timer_.reschedule();
    });
  });
}

void Worker::run() {
  while (!context_.stopped()) {
    // Rooms, connections and routes catch their own exceptions. Any other, such as for lack of memory, costs only the
    // handler that threw it. That may have been about to set a timer, so the timers are set again.
    try {
      schedule_check();
      room_timer_.restart();
      run_handlers();
    } catch (const std::exception& error) {
      log_failure("a handler failed", error);
      if (shared_->stopping) break;
    }
  }
  rooms_.flush_records();
}

void Worker::run_handlers() {
  while (context_.run_one() > 0) {
    context_.poll();
    if (const auto end = pacer_.end_of_rest(Clock::now()))
      pacer_.rest_until(std::min(*end, rooms_.deadline().value_or(*end)));
  }
}

void Worker::stop() {
  stopping_ = true;
  room_timer_.stop();
  for (const auto& [client, connection] : connections_) connection->close_for_shutdown();
  check_timer_.expires_after(connections_.empty() ? Clock::duration::zero() : stop_grace_time);
  check_timer_.async_wait([this](IoError) { context_.stop(); });
}

void Worker::serve(Socket socket) {
  IoError disconnected;
  std::string peer = socket.remote_endpoint(disconnected).address().to_string();
  if (disconnected) return;
  const Claim claim = shared_->admission.admit_socket(peer);
  if (!claim) return metrics().count_refused_socket();
  serve_http(std::move(socket), std::move(peer), *http_handler_, limits(),
             [this, claim](Socket upgraded, const HttpRequest& handshake) {
               add_connection(std::move(upgraded), handshake, claim);
             });
}

void Worker::add_connection(Socket socket, const HttpRequest& handshake, Claim socket_claim) {
  if (stopping_) return;
  const ClientAddress address = shared_->admission.identify(handshake.peer, handshake.header("x-forwarded-for"));
  Claim claim = std::move(socket_claim);
  std::optional<Refusal> over_limit;
  try {
    claim = shared_->admission.admit_websocket(address);
  } catch (const Refusal& refusal) {
    over_limit = refusal;
  }
  const ClientId client = make_client_id(++connections_so_far_, index_);
  Session session(client, shared_->matchmaker, limits(), address, handshake.parameter("room"), std::move(over_limit));
  if (const std::string key = handshake.parameter("key"); !key.empty())
    session.use_personal_link(key, handshake.parameter("name"));
  connections_.emplace(
      client, std::make_unique<Connection>(*this, std::move(session), std::move(socket), handshake, std::move(claim)));
}

void Worker::remove_connection(ClientId client) {
  connections_.erase(client);
  if (stopping_ && connections_.empty()) context_.stop();
}

void Worker::send_command(std::size_t room_worker, Command command) {
  if (room_worker != index_) return mailboxes_->outgoing(index_, room_worker).commands.push_back(std::move(command));
  rooms_.handle(command, Clock::now());
  room_timer_.reschedule();
}

void Worker::receive(MessageBatch& batch) {
  // The connections are looked up first, so that the next two can be loaded into the cache while the kernel sends.
  // These pointers stay valid, because a connection is destroyed only when its read ends, and never by a delivery.
  recipients_.clear();
  holding_.clear();
  for (const Delivery& delivery : batch.deliveries) {
    const auto found = connections_.find(delivery.client);
    recipients_.push_back(found == connections_.end() ? nullptr : found->second.get());
  }
  recipients_.resize(recipients_.size() + 2);

  std::string_view frames = batch.frames;
  auto next = recipients_.begin();
  for (const Delivery& delivery : batch.deliveries) {
    if (next[2] != nullptr) prefetch_object(*next[2]);
    if (next[1] != nullptr) prefetch_object(next[1]->writer());
    if (Connection* connection = *next++) {
      connection->deliver(delivery, frames.substr(0, delivery.size));
      if (delivery.kind == Delivery::Kind::message) holding_.push_back(connection);
    }
    frames.remove_prefix(delivery.size);
  }
  for (Connection* connection : holding_) connection->send_held_messages();
  for (Command& command : batch.commands) send_command(index_, std::move(command));
}

void Worker::apply_policy(Time now) {
  rooms_.enforce_policy(now);
  room_timer_.reschedule();
  std::string notice = shared_->notice();
  if (notice == notice_) return;
  notice_ = std::move(notice);
  const std::string message = notice_message(notice_);
  for (const auto& [client, connection] : connections_) connection->send_if_joined(message);
}

void Worker::schedule_check() {
  check_timer_.expires_after(HealthMonitor::report_interval);
  check_timer_.async_wait([this](IoError cancelled) {
    if (cancelled || stopping_) return;
    schedule_check();
    const Time now = Clock::now();
    for (const auto& [client, connection] : connections_) connection->check_timeouts(now);
    metrics().add_traffic(std::exchange(traffic_, {}));
    shared_->health.record(index_, {now, thread_cpu_time(), room_timer_.take_worst_lateness()});
    if (index_ == 0) shared_->registry.expire(now);
    if (index_ == 0) shared_->moderation.expire(date_now());
    apply_policy(now);
    shared_->matchmaker.set_overloaded(shared_->health.is_overloaded());
  });
}

}  // namespace snake

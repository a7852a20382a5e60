#pragma once

#include <boost/asio/steady_timer.hpp>
#include <boost/unordered/unordered_flat_map.hpp>
#include <memory>

#include "server/room/room_scheduler.hpp"
#include "server/runtime/connection.hpp"
#include "server/runtime/mailboxes.hpp"
#include "server/runtime/read_pacer.hpp"
#include "server/runtime/room_timer.hpp"
#include "server/runtime/shared_state.hpp"
#include "server/runtime/worker_outbox.hpp"

namespace snake {

/// One thread's share of the server: an event loop with some of the connections and some of the rooms. A connection and
/// its room need not be on the same worker. Only `context` may be called from another thread.
class Worker {
 public:
  Worker(SharedState& shared, const HttpHandler& http_handler, Mailboxes& mailboxes);

  asio::io_context& context() { return context_; }
  /// Runs the event loop until the worker has stopped.
  void run();
  /// Tells each client that the server is stopping, and stops when they have all closed or have had time to.
  void stop();
  /// Serves a socket that has just been accepted.
  void serve(Socket socket);

  // The rest is for this worker's connections.
  const Limits& limits() const { return shared_->config.limits; }
  AdmissionControl& admission() { return shared_->admission; }
  Metrics& metrics() { return shared_->metrics; }
  Metrics::Traffic& traffic() { return traffic_; }
  ReadPacer& pacer() { return pacer_; }
  /// The notice that this worker's clients have been sent, or empty.
  const std::string& notice() const { return notice_; }
  void send_command(std::size_t room_worker, Command command);
  bool has_command_backlog(std::size_t room_worker) const {
    return mailboxes_->unread_commands(room_worker) > limits().unread_commands;
  }
  /// Destroys the connection.
  void remove_connection(ClientId client);

 private:
  void add_connection(Socket socket, const HttpRequest& handshake, Claim socket_claim);
  void run_handlers();
  void receive(MessageBatch& batch);
  /// Brings the rooms and the clients up to date with the admins' decisions.
  void apply_policy(Time now);
  /// Twice a second, this enforces the connections' timeouts and reports the worker's health.
  void schedule_check();

  SharedState* shared_;
  const HttpHandler* http_handler_;
  Mailboxes* mailboxes_;
  asio::io_context context_{1};
  ReadPacer pacer_;
  std::size_t index_;
  Metrics::Traffic traffic_;

  WorkerOutbox outbox_{*shared_, *mailboxes_, index_, context_, traffic_};
  RoomScheduler rooms_{shared_->registry,
                       {limits(), shared_->room_quotas, shared_->node_router, outbox_, shared_->moderation}};
  RoomTimer room_timer_{context_, rooms_, shared_->metrics};

  boost::unordered_flat_map<ClientId, std::unique_ptr<Connection>> connections_;
  std::uint64_t connections_so_far_ = 0;
  // Only `receive` uses these two. They are members so that their memory is reused.
  std::vector<Connection*> recipients_;
  std::vector<Connection*> holding_;
  asio::steady_timer check_timer_{context_};
  std::string notice_ = shared_->notice();
  bool stopping_ = false;
};

}  // namespace snake

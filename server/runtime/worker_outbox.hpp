#pragma once

#include <span>

#include "server/room/outbox.hpp"
#include "server/runtime/mailboxes.hpp"
#include "server/runtime/shared_state.hpp"

namespace snake {

/// A client's id ends in the index of the worker that holds its connection, so that a room can address it.
constexpr ClientId make_client_id(std::uint64_t serial, std::size_t worker) {
  return ClientId{(serial * ServerConfig::max_threads) + worker};
}
constexpr std::size_t worker_of(ClientId client) {
  return static_cast<std::uint64_t>(client) % ServerConfig::max_threads;
}

/// The outbox of one worker's rooms. It frames each message and puts it into the batch for its client's worker, and it
/// hands scores and replays to the store.
class WorkerOutbox final : public Outbox {
 public:
  WorkerOutbox(SharedState& shared, Mailboxes& mailboxes, std::size_t worker, asio::io_context& context,
               Metrics::Traffic& traffic)
      : shared_(&shared), mailboxes_(&mailboxes), worker_(worker), context_(&context), traffic_(&traffic) {}

  void send(ClientId client, std::string_view message) override;
  void send_unhurried(ClientId client, std::string_view message) override;
  void send_error(ClientId client, const Refusal& refusal) override;
  bool send_update(ClientId client, const Update& update) override;
  void accept_join(ClientId client, std::string_view welcome) override;
  void refuse_join(ClientId client, const Refusal& refusal) override;
  void close(ClientId client, CloseCode code) override;
  void save_score(Score score, OnRanked on_ranked) override;
  void read_ranks(Score score, OnRanked on_ranked) override;
  void save_replay(Replay replay) override { shared_->store.add(std::move(replay)); }
  void count_game(std::string_view mode) override { shared_->metrics.count_game(mode); }

 private:
  /// Makes a callback for the store's thread.
  /// It merges in the other nodes' scores, and passes the ranks to this worker.
  Store::OnRanked relay_ranks(const Score& score, OnRanked on_ranked);
  void enqueue(Delivery delivery, std::span<const std::string_view> messages);
  void enqueue_error(Delivery delivery, const Refusal& refusal);

  SharedState* shared_;
  Mailboxes* mailboxes_;
  std::size_t worker_;
  asio::io_context* context_;
  Metrics::Traffic* traffic_;
};

}  // namespace snake

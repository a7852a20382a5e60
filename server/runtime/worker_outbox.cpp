#include "server/runtime/worker_outbox.hpp"

#include <boost/asio/post.hpp>

#include "server/net/socket_writer.hpp"

namespace snake {

void WorkerOutbox::send(ClientId client, std::string_view message) { enqueue({client}, {&message, 1}); }

void WorkerOutbox::send_unhurried(ClientId client, std::string_view message) {
  enqueue({client, Delivery::Kind::unhurried_message}, {&message, 1});
}

void WorkerOutbox::send_error(ClientId client, const Refusal& refusal) { enqueue_error({client}, refusal); }

bool WorkerOutbox::send_update(ClientId client, const Update& update) {
  if (!update.skippable) {
    enqueue({client}, update.messages);
    return true;
  }
  if (mailboxes_->is_backlogged(worker_of(client))) {
    ++traffic_->skipped_updates;
    return false;
  }
  enqueue({client, update.whole ? Delivery::Kind::whole_update : Delivery::Kind::update}, update.messages);
  return true;
}

void WorkerOutbox::accept_join(ClientId client, std::string_view welcome) {
  enqueue({client, Delivery::Kind::join_accepted}, {&welcome, 1});
}

void WorkerOutbox::refuse_join(ClientId client, const Refusal& refusal) {
  enqueue_error({client, Delivery::Kind::join_refused}, refusal);
}

void WorkerOutbox::close(ClientId client, CloseCode code) { enqueue({client, Delivery::Kind::close, code}, {}); }

void WorkerOutbox::save_score(Score score, OnRanked on_ranked) {
  Store::OnRanked relay = relay_ranks(score, std::move(on_ranked));
  shared_->store.add(std::move(score), std::move(relay));
}

void WorkerOutbox::read_ranks(Score score, OnRanked on_ranked) {
  Store::OnRanked relay = relay_ranks(score, std::move(on_ranked));
  shared_->store.read_ranks(std::move(score), std::move(relay));
}

Store::OnRanked WorkerOutbox::relay_ranks(const Score& score, OnRanked on_ranked) {
  return [this, score, callback = std::move(on_ranked)](std::optional<Ranks> ranks) {
    if (ranks) ranks = shared_->cluster.snapshot()->merge_ranks(score, *ranks);
    asio::post(*context_, [callback, ranks] { callback(ranks); });
  };
}

void WorkerOutbox::enqueue(Delivery delivery, std::span<const std::string_view> messages) {
  MessageBatch& batch = mailboxes_->outgoing(worker_, worker_of(delivery.client));
  const std::size_t start = batch.frames.size();
  for (const std::string_view message : messages) append_frame(batch.frames, message);
  delivery.size = static_cast<std::uint32_t>(batch.frames.size() - start);
  batch.deliveries.push_back(delivery);
}

void WorkerOutbox::enqueue_error(Delivery delivery, const Refusal& refusal) {
  shared_->metrics.count_refusal(refusal.code);
  const std::string text = error_message(refusal);
  const std::string_view message = text;
  enqueue(delivery, {&message, 1});
}

}  // namespace snake

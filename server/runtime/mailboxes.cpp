#include "server/runtime/mailboxes.hpp"

#include <boost/asio/post.hpp>

namespace snake {

std::size_t Mailboxes::add(asio::io_context& context, ReadPacer& pacer, std::function<void(MessageBatch&)> receive) {
  Mailbox& mailbox = mailboxes_.emplace_back();
  mailbox.context = &context;
  mailbox.pacer = &pacer;
  mailbox.receive = std::move(receive);
  for (Mailbox& each : mailboxes_) each.outgoing.resize(mailboxes_.size());
  return mailboxes_.size() - 1;
}

MessageBatch& Mailboxes::outgoing(std::size_t from, std::size_t to) {
  MessageBatch& batch = mailboxes_[from].outgoing[to];
  if (batch.frames.size() >= full_batch_bytes) {
    send(from, to);
    batch.frames.reserve(full_batch_bytes + 4096);
  } else if (batch.empty()) {
    asio::post(*mailboxes_[from].context, [this, from, to] { send(from, to); });
  }
  return batch;
}

void Mailboxes::send(std::size_t from, std::size_t to) {
  Mailbox& mailbox = mailboxes_[to];
  MessageBatch batch = std::exchange(mailboxes_[from].outgoing[to], std::exchange(mailboxes_[from].spare, {}));
  mailbox.unread_bytes += batch.frames.size();
  mailbox.unread_commands += batch.commands.size();
  asio::post(*mailbox.context, [&mailbox, batch = std::move(batch)]() mutable {
    mailbox.unread_bytes -= batch.frames.size();
    mailbox.unread_commands -= batch.commands.size();
    mailbox.receive(batch);
    batch.clear();
    if (batch.frames.capacity() <= 2 * full_batch_bytes) mailbox.spare = std::move(batch);
  });
  if (from != to) mailbox.pacer->interrupt();
}

}  // namespace snake

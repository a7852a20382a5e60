#pragma once

#include <atomic>
#include <deque>
#include <functional>
#include <vector>

#include "server/net/socket.hpp"
#include "server/runtime/message_batch.hpp"
#include "server/runtime/read_pacer.hpp"

namespace snake {

/// Carries batches of messages between workers, and from a worker's rooms to its own connections. What one worker sends
/// to another arrives in the order in which it was written.
class Mailboxes {
 public:
  /// Adds a worker, and returns its index. Call this only before any worker runs.
  std::size_t add(asio::io_context& context, ReadPacer& pacer, std::function<void(MessageBatch&)> receive);

  /// The batch that worker `from` is filling for worker `to`. It is sent when `from` has run the handlers that are now
  /// ready. A large batch is sent sooner, so that the other thread can write to sockets while this one still encodes.
  MessageBatch& outgoing(std::size_t from, std::size_t to);

  /// Whether so much is waiting for that worker that its clients' updates should be skipped.
  bool is_backlogged(std::size_t worker) const {
    return mailboxes_[worker].unread_bytes.load(std::memory_order_relaxed) > max_unread_bytes;
  }
  std::size_t unread_commands(std::size_t worker) const {
    return mailboxes_[worker].unread_commands.load(std::memory_order_relaxed);
  }

 private:
  static constexpr std::size_t full_batch_bytes = std::size_t{60} << 10;
  static constexpr std::size_t max_unread_bytes = std::size_t{64} << 20;

  struct Mailbox {
    asio::io_context* context = nullptr;
    ReadPacer* pacer = nullptr;
    std::function<void(MessageBatch&)> receive;
    std::atomic<std::size_t> unread_bytes = 0;
    std::atomic<std::size_t> unread_commands = 0;
    // Only this worker's thread touches these two.
    std::vector<MessageBatch> outgoing;  // There is one for each worker.
    MessageBatch spare;  // The last batch that was received, emptied. Its memory serves for the next one sent.
  };

  void send(std::size_t from, std::size_t to);

  std::deque<Mailbox> mailboxes_;
};

}  // namespace snake

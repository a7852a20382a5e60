#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "server/base/time.hpp"
#include "server/limits/limits.hpp"
#include "server/net/socket.hpp"

namespace snake {

/// Appends `message` to `out` as one WebSocket text frame.
void append_frame(std::string& out, std::string_view message);

/// Owns a socket and does all its writing. The server's own frames and Beast's both go through here, so they cannot be
/// mixed up. A write is one non-blocking `send`, and what the kernel will not take waits here, within the limits.
class SocketWriter : public std::enable_shared_from_this<SocketWriter> {
 public:
  SocketWriter(Socket socket, const Limits& limits);

  Socket& socket() { return socket_; }

  /// Aborts the connection if too many writes are already waiting.
  void write(std::string_view bytes);
  /// Drops all later writes, because no frame may follow a close frame.
  void seal() { sealed_ = true; }
  bool is_sealed() const { return sealed_; }
  /// Closes the socket at once. The pending read then fails, which is how the socket's owner finds out.
  void abort(std::string_view reason = "");
  /// The first reason that `abort` was given.
  std::string_view abort_reason() const { return abort_reason_; }

  /// Aborts a client that keeps the socket busy without sending messages, for example with endless empty fragments.
  void count_read() {
    if (++reads_ > limits_->reads_per_check) abort("flood");
  }
  void reset_read_count() { reads_ = 0; }
  /// Takes back the read that brought a message which the server had asked for.
  void discount_read() {
    if (reads_ > 0) --reads_;
  }

  bool is_backed_up() const { return !unsent_.empty(); }
  bool has_timed_out(Time now) const { return is_backed_up() && now - backed_up_since_ >= limits_->write_timeout; }
  /// `callback` is called each time the last of the waiting bytes has been sent.
  void on_caught_up(std::function<void()> callback) { on_caught_up_ = std::move(callback); }

 private:
  /// Returns how many bytes the kernel took.
  std::size_t send(std::string_view bytes);
  void send_when_writable();

  // What every write reads comes first, so that it shares a cache line.
  bool sealed_ = false;
  std::string unsent_;
  Socket socket_;
  int waiting_writes_ = 0;
  int reads_ = 0;
  std::string_view abort_reason_;
  Time backed_up_since_;
  const Limits* limits_;
  std::function<void()> on_caught_up_;
};

}  // namespace snake

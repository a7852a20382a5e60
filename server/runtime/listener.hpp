#pragma once

#include <boost/asio/steady_timer.hpp>
#include <functional>
#include <string>

#include "server/net/socket.hpp"

namespace snake {

/// Accepts connections on one address.
class Listener {
 public:
  /// Throws BadInput, with advice, if it cannot listen there.
  Listener(asio::io_context& context, const std::string& host, std::uint16_t port);

  asio::ip::tcp::endpoint endpoint() const { return acceptor_.local_endpoint(); }

  /// Each socket is made for the executor that `next_executor` returns, and is then given to `on_socket`.
  /// Both are called on the listener's thread.
  void start(std::function<Executor()> next_executor, std::function<void(Socket)> on_socket);
  void stop();

 private:
  void accept();
  void on_accepted(IoError error, Socket socket);
  void retry_later(std::string_view reason);

  asio::basic_socket_acceptor<asio::ip::tcp, Executor> acceptor_;
  asio::steady_timer retry_timer_;
  std::function<Executor()> next_executor_;
  std::function<void(Socket)> on_socket_;
  bool failing_ = false;
};

}  // namespace snake

#pragma once

#include <boost/asio/any_completion_handler.hpp>
#include <boost/asio/basic_stream_socket.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core/buffers_range.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/websocket/teardown.hpp>
#include <functional>
#include <memory>
#include <string>
#include <utility>

namespace snake::bots {

namespace asio = boost::asio;
using ErrorCode = boost::system::error_code;

/// With the executor's type named, no operation needs a type-erased copy of it.
using TcpSocket = asio::basic_stream_socket<asio::ip::tcp, asio::io_context::executor_type>;

/// A TCP connection, which is encrypted once `start_tls` has been called. It is one type for both kinds, so that
/// Beast's templates are compiled only once.
class Stream {
 public:
  using executor_type = TcpSocket::executor_type;
  /// Gets the reason for a failure, or an empty string.
  using ConnectHandler = std::function<void(const std::string& failure)>;

  explicit Stream(const executor_type& executor);
  ~Stream();

  executor_type get_executor() { return socket_.get_executor(); }
  TcpSocket& next_layer() { return socket_; }

  /// Does the TLS handshake on the connected socket. It fails unless a trusted authority vouches for `host`.
  void start_tls(std::string host, const ConnectHandler& on_done);

  /// Closes the socket, which ends every operation.
  void abort();

  template <class Buffers, class Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    if (!tls_) return socket_.async_read_some(buffers, std::forward<Handler>(handler));
    for (const asio::mutable_buffer buffer : boost::beast::buffers_range_ref(buffers)) {
      if (buffer.size() > 0) return read_tls(buffer, erase_type(std::forward<Handler>(handler)));
    }
    read_tls({}, erase_type(std::forward<Handler>(handler)));
  }

  template <class Buffers, class Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    if (!tls_) return socket_.async_write_some(buffers, std::forward<Handler>(handler));
    write_tls(boost::beast::buffers_to_string(buffers), erase_type(std::forward<Handler>(handler)));
  }

 private:
  struct Tls;
  using IoHandler = asio::any_completion_handler<void(ErrorCode, std::size_t)>;

  /// The lambda hides the handler's executor, which is always the socket's.
  template <class Handler>
  static IoHandler erase_type(Handler handler) {
    return [inner = std::move(handler)](ErrorCode error, std::size_t size) mutable { inner(error, size); };
  }

  void read_tls(asio::mutable_buffer buffer, IoHandler handler);
  void write_tls(std::string bytes, IoHandler handler);

  TcpSocket socket_;
  std::unique_ptr<Tls> tls_;
};

/// Beast calls this after a WebSocket's close frames. They show that nothing was cut off, so TLS need not show it too.
template <class Handler>
void async_teardown(boost::beast::role_type role, Stream& stream, Handler&& handler) {
  boost::beast::websocket::async_teardown(role, stream.next_layer(), std::forward<Handler>(handler));
}

}  // namespace snake::bots

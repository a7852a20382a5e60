#include "bots/net/websocket_client.hpp"

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <chrono>
#include <list>
#include <utility>

#include "bots/net/transport.hpp"

namespace snake::bots {
namespace {

namespace websocket = boost::beast::websocket;

/// If the server reads so slowly that more messages than this are waiting, the connection is closed.
constexpr std::size_t max_unsent_messages = 256;
/// A server that sends nothing for this long, though it is pinged half way, is taken to be gone.
constexpr std::chrono::seconds max_silence{60};

}  // namespace

/// Lives until its WebSocketClient is destroyed and its last operation has finished.
class WebSocketClient::Impl : public std::enable_shared_from_this<Impl> {
 public:
  Impl(asio::io_context& io, WebSocketHandlers handlers) : stream_(io.get_executor()), handlers_(std::move(handlers)) {
    stream_.auto_fragment(false);
    stream_.read_message_max(max_server_message_bytes);
    stream_.secure_prng(false);
    stream_.set_option(websocket::stream_base::timeout{
        .handshake_timeout = websocket::stream_base::none(), .idle_timeout = max_silence, .keep_alive_pings = true});
  }

  void connect(EventLoop::Transport& transport, const ServerUrl& url) {
    transport.connect(stream_.next_layer(), url.endpoint,
                      [this, self = shared_from_this(), url](const std::string& failure) {
                        if (!failure.empty()) return finish({.cause = failure});
                        if (!closed_) handshake(url);
                      });
  }

  void send(std::string message) {
    if (closed_ || closing_) return;
    if (unsent_.size() == max_unsent_messages) return finish({.cause = "the server stopped reading"});
    unsent_.push_back(std::move(message));
    if (unsent_.size() == 1) write();
  }

  void close() {
    if (closed_ || std::exchange(closing_, true)) return;
    if (!stream_.is_open()) return finish({.cause = "no answer to the handshake"});
    stream_.async_close(websocket::close_code::normal,
                        [self = shared_from_this()](ErrorCode error) { self->on_stream_ended(error); });
  }

  void abort() {
    closed_ = true;
    stream_.next_layer().abort();
  }

 private:
  void handshake(const ServerUrl& url) {
    stream_.async_handshake(handshake_response_, url.endpoint.authority(), url.target(),
                            [self = shared_from_this()](ErrorCode error) { self->on_handshake(error); });
  }

  void on_handshake(ErrorCode error) {
    if (closed_) return;
    if (error == websocket::error::upgrade_declined) {
      return finish({.cause = "handshake refused with HTTP " + std::to_string(handshake_response_.result_int())});
    }
    if (error) return finish({.cause = "handshake failed: " + error.message()});
    handlers_.on_open();
    read();
  }

  void read() {
    if (closed_ || closing_) return;
    stream_.async_read(incoming_, [this, self = shared_from_this()](ErrorCode error, std::size_t size) {
      if (error || closed_) return on_stream_ended(error);
      handlers_.on_message({static_cast<const char*>(incoming_.data().data()), size});
      incoming_.clear();
      read();
    });
  }

  void write() {
    stream_.async_write(asio::buffer(unsent_.front()), [this, self = shared_from_this()](ErrorCode error, std::size_t) {
      // A failure is left for the read to report, because it may first find the close frame that explains it.
      if (error || closed_) return;
      unsent_.pop_front();
      if (!unsent_.empty() && !closing_) write();
    });
  }

  void on_stream_ended(ErrorCode error) {
    const int code = stream_.reason().code;
    if (code == websocket::close_code::none) return finish({.cause = "connection lost: " + error.message()});
    finish({.code = code, .cause = "closed with code " + std::to_string(code)});
  }

  void finish(const CloseInfo& info) {
    if (closed_) return;
    const auto self = shared_from_this();  // The handler may destroy the WebSocketClient.
    abort();
    handlers_.on_close(info);
  }

  websocket::stream<Stream, false> stream_;  // `false` leaves out the code for compression.
  WebSocketHandlers handlers_;
  websocket::response_type handshake_response_;
  boost::beast::flat_buffer incoming_;
  std::list<std::string> unsent_;  // The first one is being written.
  bool closing_ = false;
  bool closed_ = false;
};

WebSocketClient::WebSocketClient(EventLoop& loop, const ServerUrl& url, WebSocketHandlers handlers)
    : impl_(std::make_shared<Impl>(loop.transport().io(), std::move(handlers))) {
  impl_->connect(loop.transport(), url);
}

WebSocketClient::~WebSocketClient() { impl_->abort(); }

void WebSocketClient::send(std::string message) { impl_->send(std::move(message)); }

void WebSocketClient::close() { impl_->close(); }

}  // namespace snake::bots

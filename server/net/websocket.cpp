#include "server/net/websocket.hpp"

#include <array>
#include <boost/asio/post.hpp>
#include <boost/beast/core/bind_handler.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/websocket/stream.hpp>

namespace snake {

namespace beast = boost::beast;
namespace websocket = beast::websocket;

/// The stream that Beast sees. It reads from the socket, and writes through the `SocketWriter`.
class WriterStream {
 public:
  using executor_type = Executor;

  explicit WriterStream(std::shared_ptr<SocketWriter> writer) : writer_(std::move(writer)) {}

  Executor get_executor() { return writer_->socket().get_executor(); }

  template <class Buffers, class Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    writer_->count_read();
    // With a single buffer Asio calls recv, which is cheaper than recvmsg.
    writer_->socket().async_read_some(asio::mutable_buffer(*asio::buffer_sequence_begin(buffers)),
                                      std::forward<Handler>(handler));
  }

  template <class Buffers, class Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    const std::string bytes = beast::buffers_to_string(buffers);
    writer_->write(bytes);
    if (bytes.starts_with('\x88')) writer_->seal();  // Beast writes a close frame in one piece.
    asio::post(get_executor(), beast::bind_front_handler(std::forward<Handler>(handler), IoError(), bytes.size()));
  }

  template <class Handler>
  friend void async_teardown(beast::role_type role, WriterStream& stream, Handler&& handler) {
    websocket::async_teardown(role, stream.writer_->socket(), std::forward<Handler>(handler));
  }

  friend void beast_close_socket(WriterStream& stream) { stream.writer_->abort(); }

 private:
  std::shared_ptr<SocketWriter> writer_;
};

class WebSocket::Stream : public std::enable_shared_from_this<Stream> {
 public:
  Stream(std::shared_ptr<SocketWriter> writer, Callbacks callbacks)
      : socket_(std::move(writer)), callbacks_(std::move(callbacks)) {}

  void accept(const HttpRequest& handshake, const Limits& limits) {
    socket_.read_message_max(limits.message_bytes);
    socket_.control_callback([this](websocket::frame_type type, beast::string_view) {
      if (attached_ && type != websocket::frame_type::close) callbacks_.on_control_frame();
    });
    socket_.set_option(websocket::stream_base::decorator([](websocket::response_type& response) {
      for (const auto& [name, value] : required_headers(response.result_int())) response.set(name, value);
    }));
    beast::http::request<beast::http::empty_body> request(beast::http::verb::get, handshake.target, 11);
    for (const auto& [name, value] : handshake.headers) request.set(name, value);
    socket_.async_accept(request, [self = shared_from_this()](IoError error) {
      if (error || !self->attached_) return self->end();

      self->read();
    });
  }

  bool is_open() const { return socket_.is_open(); }
  void set_message_limit(std::size_t bytes) { socket_.read_message_max(bytes); }
  void pause() { paused_ = true; }

  void resume() {
    paused_ = false;
    if (!reading_) read();
  }

  void close(std::uint16_t code) {
    if (std::exchange(closing_, true)) return;
    // The close is posted, because this may be called for a control frame, in the middle of one of Beast's reads.
    asio::post(socket_.get_executor(), [self = shared_from_this(), code] {
      if (!self->is_open()) return self->end();
      self->socket_.async_close(static_cast<websocket::close_code>(code), [self](IoError) { self->end(); });
    });
  }

  void detach() {
    attached_ = false;
    beast_close_socket(socket_.next_layer());
  }

 private:
  void read() {
    if (closing_) return;
    reading_ = true;
    socket_.async_read_some(asio::buffer(piece_), [self = shared_from_this()](IoError error, std::size_t size) {
      self->on_read(error, size);
    });
  }

  void on_read(IoError error, std::size_t size) {
    if (error == websocket::condition::protocol_violation || error == websocket::error::message_too_big)
      bad_frame_ = true;
    if (error || !attached_) return end();
    if (!socket_.got_text()) {
      bad_frame_ = true;
      return close(websocket::close_code::unknown_data);
    }
    const std::string_view piece(piece_.data(), size);
    if (!socket_.is_message_done()) {
      earlier_pieces_ += piece;
      return read();
    }
    if (earlier_pieces_.empty()) {
      callbacks_.on_message(piece);
    } else {
      callbacks_.on_message(std::exchange(earlier_pieces_, {}).append(piece));
    }
    reading_ = false;
    if (!paused_) read();
  }

  void end() {
    if (!std::exchange(attached_, false)) return;
    if (bad_frame_) return callbacks_.on_close(CloseReason::bad_frame);
    callbacks_.on_close(socket_.reason().code == websocket::close_code::normal ? CloseReason::left
                                                                               : CloseReason::dropped);
  }

  websocket::stream<WriterStream, false> socket_;
  std::array<char, 96> piece_{};  // A turn or a ping fits in one piece.
  std::string earlier_pieces_;
  Callbacks callbacks_;
  bool attached_ = true;
  bool reading_ = false;
  bool paused_ = false;
  bool closing_ = false;
  bool bad_frame_ = false;
};

WebSocket::WebSocket(std::shared_ptr<SocketWriter> writer, const HttpRequest& handshake, const Limits& limits,
                     Callbacks callbacks)
    : stream_(std::make_shared<Stream>(std::move(writer), std::move(callbacks))) {
  stream_->accept(handshake, limits);
}

WebSocket::~WebSocket() { stream_->detach(); }

bool WebSocket::is_open() const { return stream_->is_open(); }
void WebSocket::set_message_limit(std::size_t bytes) { stream_->set_message_limit(bytes); }
void WebSocket::pause() { stream_->pause(); }
void WebSocket::resume() { stream_->resume(); }
void WebSocket::close(std::uint16_t code) { stream_->close(code); }

}  // namespace snake

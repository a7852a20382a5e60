#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string_view>

#include "server/net/http.hpp"
#include "server/net/socket_writer.hpp"

namespace snake {

/// The part of a WebSocket that Beast handles: the handshake, reading, pongs and closing. Outgoing messages do not
/// pass through here. They are framed with `append_frame`, and given straight to the `SocketWriter`.
class WebSocket {
 public:
  enum class CloseReason : std::uint8_t {
    left,      ///< The client closed with the code 1000.
    dropped,   ///< It closed with any other code, or the connection was lost.
    bad_frame  ///< It sent a frame that was malformed, too large or binary.
  };

  /// None of these is called from inside a call to this class, or after its destructor.
  struct Callbacks {
    std::function<void(std::string_view)> on_message;
    std::function<void()> on_control_frame;
    std::function<void(CloseReason)> on_close;  ///< Nothing is called after this.
  };

  /// Answers the handshake, and starts reading.
  WebSocket(std::shared_ptr<SocketWriter> writer, const HttpRequest& handshake, const Limits& limits,
            Callbacks callbacks);
  WebSocket(const WebSocket&) = delete;
  WebSocket& operator=(const WebSocket&) = delete;
  ~WebSocket();

  /// Whether a frame may be sent: the handshake is done, and no close frame has been sent.
  bool is_open() const;

  /// A longer message closes the connection. The limit starts as `Limits::message_bytes`.
  void set_message_limit(std::size_t bytes);

  /// Call this from `on_message`, to hold back the next message until `resume` is called.
  void pause();
  void resume();
  void close(std::uint16_t code);

 private:
  class Stream;
  std::shared_ptr<Stream> stream_;
};

}  // namespace snake

#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "bots/net/event_loop.hpp"
#include "bots/net/stream.hpp"
#include "bots/net/url.hpp"

namespace snake::bots {

/// Makes the connections of an EventLoop, for both HTTP and WebSockets.
class EventLoop::Transport {
 public:
  asio::io_context& io() { return io_; }

  /// The host's addresses. The first call for a host blocks, and throws std::runtime_error if its name is unknown.
  const std::vector<asio::ip::tcp::endpoint>& look_up(const Endpoint& endpoint);

  /// Tries the host's addresses in order, and starts TLS if the endpoint asks for it. It later calls `on_done`, which
  /// must keep the stream alive.
  /// Throws std::runtime_error if the host's name is unknown.
  void connect(Stream& stream, const Endpoint& endpoint, const Stream::ConnectHandler& on_done);

  /// Keeps an open connection for a later request to the same endpoint.
  void keep(const Endpoint& endpoint, std::shared_ptr<Stream> stream);
  /// Returns the newest connection that was kept for the endpoint, or null. The other side may have closed it since.
  std::shared_ptr<Stream> take_kept(const Endpoint& endpoint);

 private:
  struct KeptStream {
    std::shared_ptr<Stream> stream;
    Clock::time_point since;
  };

  asio::io_context io_{1};
  // A look-up blocks, so each host's addresses are kept, by its URL.
  std::map<std::string, std::vector<asio::ip::tcp::endpoint>> addresses_;
  std::map<std::string, std::vector<KeptStream>> kept_;
};

}  // namespace snake::bots

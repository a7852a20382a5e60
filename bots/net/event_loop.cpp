#include "bots/net/event_loop.hpp"

#include <boost/asio/post.hpp>
#include <cstring>
#include <span>
#include <utility>

#include "bots/net/resolve.hpp"
#include "bots/net/transport.hpp"

namespace snake::bots {
namespace {

using asio::ip::tcp;

/// A router may silently forget a connection that has been idle for longer.
constexpr std::chrono::seconds max_idle_time{30};

/// Asio's own `async_connect` stops at an address whose family the machine lacks, such as IPv6's for `localhost`.
void connect_to_any(TcpSocket& socket, std::span<const tcp::endpoint> addresses,
                    const std::function<void(ErrorCode)>& on_done) {
  ErrorCode error;
  for (; !addresses.empty(); addresses = addresses.subspan(1)) {
    socket.close(error);
    socket.open(addresses.front().protocol(), error);
    if (!error) socket.set_option(tcp::no_delay(true), error);
    if (error) continue;
    return socket.async_connect(addresses.front(), [&socket, rest = addresses.subspan(1), on_done](ErrorCode result) {
      // If the socket is closed, its owner has given up.
      if (result && socket.is_open() && !rest.empty()) return connect_to_any(socket, rest, on_done);
      on_done(result);
    });
  }
  asio::post(socket.get_executor(), [on_done, error] { on_done(error); });
}

}  // namespace

const std::vector<tcp::endpoint>& EventLoop::Transport::look_up(const Endpoint& endpoint) {
  std::vector<tcp::endpoint>& addresses = addresses_[endpoint.origin()];
  if (addresses.empty()) {
    for (const SocketAddress& address : resolve(endpoint)) {
      std::memcpy(addresses.emplace_back().data(), &address.bytes, address.size);
    }
  }
  return addresses;
}

void EventLoop::Transport::connect(Stream& stream, const Endpoint& endpoint, const Stream::ConnectHandler& on_done) {
  connect_to_any(stream.next_layer(), look_up(endpoint), [&stream, endpoint, on_done](ErrorCode error) {
    if (error) return on_done("cannot connect: " + error.message());
    if (endpoint.tls) return stream.start_tls(endpoint.host, on_done);
    on_done("");
  });
}

void EventLoop::Transport::keep(const Endpoint& endpoint, std::shared_ptr<Stream> stream) {
  kept_[endpoint.origin()].push_back({std::move(stream), Clock::now()});
}

std::shared_ptr<Stream> EventLoop::Transport::take_kept(const Endpoint& endpoint) {
  std::vector<KeptStream>& kept = kept_[endpoint.origin()];
  std::erase_if(kept, [](const KeptStream& each) { return Clock::now() - each.since > max_idle_time; });
  if (kept.empty()) return nullptr;
  std::shared_ptr<Stream> newest = std::move(kept.back().stream);
  kept.pop_back();
  return newest;
}

EventLoop::EventLoop() : transport_(std::make_unique<Transport>()) {}

EventLoop::~EventLoop() = default;

void EventLoop::run_until(Clock::time_point deadline, const std::function<bool()>& done) {
  transport_->io().restart();
  while (!done()) {
    if (transport_->io().run_one_until(deadline) == 0) return;
  }
}

void EventLoop::run_once(Clock::time_point deadline) {
  transport_->io().restart();
  transport_->io().run_one_until(deadline);
}

}  // namespace snake::bots

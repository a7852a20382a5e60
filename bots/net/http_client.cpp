#include "bots/net/http_client.hpp"

#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <utility>

#include "bots/net/transport.hpp"

namespace snake::bots {
namespace {

namespace http = boost::beast::http;

/// Bounds what is read but not yet parsed, such as an endless chunk header.
constexpr std::size_t max_unparsed_bytes = std::size_t{1} << 20;

std::string serialize(const Endpoint& endpoint, const ClientRequest& request) {
  const std::string head = request.target + " HTTP/1.1\r\nHost: " + endpoint.authority() +
                           (endpoint.tls ? "\r\n" : "\r\nConnection: close\r\n");
  if (!request.json_body) return "GET " + head + "\r\n";
  return "POST " + head +
         "Content-Type: application/json\r\nContent-Length: " + std::to_string(request.json_body->size()) + "\r\n\r\n" +
         *request.json_body;
}

}  // namespace

/// Lives until its HttpExchange is destroyed and its last operation has finished.
class HttpExchange::Impl : public std::enable_shared_from_this<Impl> {
 public:
  Impl(EventLoop::Transport& transport, Endpoint endpoint, std::string request, std::size_t max_body_bytes)
      : transport_(&transport), endpoint_(std::move(endpoint)), request_(std::move(request)) {
    parser_.body_limit(max_body_bytes);
  }

  void start() {
    stream_ = transport_->take_kept(endpoint_);
    may_retry_ = stream_ != nullptr;
    if (stream_) return exchange();
    connect();
  }

  void abort() {
    is_aborted_ = true;
    if (stream_) stream_->abort();
  }

  const std::optional<ClientResponse>& response() const { return response_; }

 private:
  void connect() {
    stream_ = std::make_shared<Stream>(transport_->io().get_executor());
    transport_->connect(*stream_, endpoint_, [self = shared_from_this()](const std::string& failure) {
      if (failure.empty()) return self->exchange();
      self->response_ = {.failure = failure};
    });
  }

  void exchange() {
    // A server may answer before it has read everything, so only the read decides the outcome.
    asio::async_write(*stream_, asio::buffer(request_),
                      [self = shared_from_this(), stream = stream_](ErrorCode error, std::size_t) {
                        if (stream == self->stream_) self->is_written_ = !error;
                      });
    http::async_read(*stream_, incoming_, parser_,
                     [self = shared_from_this()](ErrorCode result, std::size_t) { self->on_read(result); });
  }

  void on_read(ErrorCode error) {
    if (is_aborted_) return;
    if (error && !parser_.got_some() && std::exchange(may_retry_, false)) {
      // The server had closed the connection that was kept.
      stream_->abort();
      is_written_ = false;
      connect();
    } else if (error == http::error::body_limit) {
      response_ = {.failure = "the answer is too long"};
    } else if (error) {
      response_ = {.failure = "no whole HTTP answer: " + error.message()};
    } else {
      if (endpoint_.tls && is_written_ && parser_.keep_alive() && parser_.get().result_int() >= 200 &&
          incoming_.size() == 0) {
        transport_->keep(endpoint_, std::move(stream_));
      }
      response_ = {.status = static_cast<int>(parser_.get().result_int()), .body = std::move(parser_.get().body())};
    }
  }

  EventLoop::Transport* transport_;
  Endpoint endpoint_;
  std::shared_ptr<Stream> stream_;
  std::string request_;
  bool may_retry_ = false;
  bool is_written_ = false;
  bool is_aborted_ = false;
  boost::beast::flat_buffer incoming_{max_unparsed_bytes};
  http::response_parser<http::string_body> parser_;
  std::optional<ClientResponse> response_;
};

HttpExchange::HttpExchange(EventLoop& loop, const Endpoint& endpoint, const ClientRequest& request,
                           std::size_t max_body_bytes)
    : impl_(std::make_shared<Impl>(loop.transport(), endpoint, serialize(endpoint, request), max_body_bytes)) {
  impl_->start();
}

HttpExchange::~HttpExchange() { impl_->abort(); }

const std::optional<ClientResponse>& HttpExchange::response() const { return impl_->response(); }

ClientResponse fetch(const Endpoint& endpoint, const ClientRequest& request, std::size_t max_body_bytes,
                     std::chrono::milliseconds timeout) {
  EventLoop loop;
  const HttpExchange exchange(loop, endpoint, request, max_body_bytes);
  loop.run_until(Clock::now() + timeout, [&] { return exchange.response().has_value(); });
  return exchange.response().value_or(
      ClientResponse{.failure = "no answer within " + std::to_string(timeout.count()) + " ms"});
}

}  // namespace snake::bots

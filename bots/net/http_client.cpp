#include "bots/net/http_client.hpp"

#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>

#include "bots/net/transport.hpp"

namespace snake::bots {
namespace {

namespace http = boost::beast::http;

/// Bounds what is read but not yet parsed, such as an endless chunk header.
constexpr std::size_t max_unparsed_bytes = std::size_t{1} << 20;

std::string serialize(const Endpoint& endpoint, const ClientRequest& request) {
  const std::string head = request.target + " HTTP/1.1\r\nHost: " + endpoint.authority() + "\r\nConnection: close\r\n";
  if (!request.json_body) return "GET " + head + "\r\n";
  return "POST " + head +
         "Content-Type: application/json\r\nContent-Length: " + std::to_string(request.json_body->size()) + "\r\n\r\n" +
         *request.json_body;
}

}  // namespace

/// Lives until its HttpExchange is destroyed and its last operation has finished.
class HttpExchange::Impl : public std::enable_shared_from_this<Impl> {
 public:
  Impl(asio::io_context& io, std::string request, std::size_t max_body_bytes)
      : stream_(io.get_executor()), request_(std::move(request)) {
    parser_.body_limit(max_body_bytes);
  }

  void start(EventLoop::Transport& transport, const Endpoint& endpoint) {
    transport.connect(stream_, endpoint,
                      [self = shared_from_this()](const std::string& failure) { self->on_connected(failure); });
  }

  void abort() { stream_.abort(); }

  const std::optional<ClientResponse>& response() const { return response_; }

 private:
  void on_connected(const std::string& failure) {
    if (!failure.empty()) {
      response_ = {.failure = failure};
      return;
    }
    // A server may answer before it has read everything, so only the read decides the outcome.
    asio::async_write(stream_, asio::buffer(request_), [self = shared_from_this()](ErrorCode, std::size_t) {});
    http::async_read(stream_, incoming_, parser_,
                     [self = shared_from_this()](ErrorCode result, std::size_t) { self->on_read(result); });
  }

  void on_read(ErrorCode error) {
    if (error == http::error::body_limit) {
      response_ = {.failure = "the answer is too long"};
    } else if (error) {
      response_ = {.failure = "no whole HTTP answer: " + error.message()};
    } else {
      response_ = {.status = static_cast<int>(parser_.get().result_int()), .body = std::move(parser_.get().body())};
    }
  }

  Stream stream_;
  std::string request_;
  boost::beast::flat_buffer incoming_{max_unparsed_bytes};
  http::response_parser<http::string_body> parser_;
  std::optional<ClientResponse> response_;
};

HttpExchange::HttpExchange(EventLoop& loop, const Endpoint& endpoint, const ClientRequest& request,
                           std::size_t max_body_bytes)
    : impl_(std::make_shared<Impl>(loop.transport().io(), serialize(endpoint, request), max_body_bytes)) {
  impl_->start(loop.transport(), endpoint);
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

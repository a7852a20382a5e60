#pragma once

#include <memory>
#include <optional>
#include <string>

#include "bots/net/event_loop.hpp"
#include "bots/net/url.hpp"

namespace snake::bots {

struct ClientRequest {
  std::string target;
  std::optional<std::string> json_body;  ///< With a body the method is POST, and without one it is GET.
};

struct ClientResponse {
  std::string failure;  ///< Why there was no whole response. If it is not empty, the other fields mean nothing.
  int status = 0;
  std::string body;
};

/// One HTTP request and its response. It makes progress while its loop runs, and destroying it before the response has
/// come closes its connection. A TLS connection is used again by the loop's later exchanges, because a new one takes
/// two more round trips, which a distant Battlesnake cannot spare.
class HttpExchange {
 public:
  /// Throws std::runtime_error if the host's name is unknown.
  HttpExchange(EventLoop& loop, const Endpoint& endpoint, const ClientRequest& request, std::size_t max_body_bytes);
  HttpExchange(const HttpExchange&) = delete;
  HttpExchange& operator=(const HttpExchange&) = delete;
  ~HttpExchange();

  /// Empty until the response has arrived or the exchange has failed.
  const std::optional<ClientResponse>& response() const;

 private:
  class Impl;
  std::shared_ptr<Impl> impl_;
};

/// Runs an HttpExchange to its end, which blocks. It fails if it takes longer than `timeout`.
ClientResponse fetch(const Endpoint& endpoint, const ClientRequest& request, std::size_t max_body_bytes,
                     std::chrono::milliseconds timeout);

}  // namespace snake::bots

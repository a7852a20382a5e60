#pragma once

#include <string_view>
#include <variant>

#include "server/net/config.hpp"
#include "server/net/http.hpp"

namespace snake {

/// The HTTP side of the server, without the sockets. Any thread may call it.
class Routes {
 public:
  using Answer = std::variant<HttpResponse, Upgrade>;

  explicit Routes(const Config& config) : config_(&config) {}

  /// Answers HEAD as GET; the caller leaves out the body.
  Answer answer(const HttpRequest& request) const;

 private:
  bool from_allowed_origin(const HttpRequest& request) const;

  const Config* config_;
};

HttpResponse http_refusal(unsigned status, std::string_view code, std::string_view message);

}  // namespace snake

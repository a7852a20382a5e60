#pragma once

#include <map>
#include <string>
#include <string_view>

namespace snake {

struct HttpRequest {
  std::string method;
  std::string target;
  /// By lower-case name. A repeated header's values are joined with commas.
  std::map<std::string, std::string, std::less<>> headers;
  std::string body;
  bool wants_websocket = false;

  std::string_view header(std::string_view name) const {
    const auto found = headers.find(name);
    return found == headers.end() ? std::string_view() : found->second;
  }
};

struct HttpResponse {
  unsigned status = 200;
  std::map<std::string, std::string> headers;
  std::string body;
};

/// The request may become a WebSocket.
struct Upgrade {
  std::string room;  ///< As its URL gives it, or empty.
};

}  // namespace snake

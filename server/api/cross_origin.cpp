#include "server/api/cross_origin.hpp"

#include <algorithm>
#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/predicate.hpp>
#include <fmt/ranges.h>

#include "common/json/json_string.hpp"
#include "common/protocol/errors.hpp"
#include "server/base/log.hpp"
#include "server/net/origin.hpp"

namespace snake {
namespace {

/// A policy can name a host and a port, but no IPv6 address.
bool fits_in_policy(std::string_view host) {
  return !host.empty() && boost::all(host, boost::is_alnum() || boost::is_any_of(".-:"));
}

}  // namespace

void check_origin(const HttpRequest& request, std::span<const std::string> allowed) {
  const std::string_view origin = request.header("origin");
  const std::string_view host = request.header("host");
  if (origin_allowed(origin, host, allowed)) return;
  log_warning("refused Origin {}, which does not match Host {}; if that page is yours, set --allow-origin",
              json_string(origin.substr(0, 200)), json_string(host.substr(0, 200)));
  throw Refusal(ErrorCode::bad_origin, "this page may not use this server");
}

bool is_preflight(const HttpRequest& request) {
  return request.method == "OPTIONS" && !request.header("origin").empty() &&
         !request.header("access-control-request-method").empty();
}

HttpResponse preflight_response(const std::string& allowed_methods) {
  return {.status = 204,
          .headers = {{"Access-Control-Allow-Methods", allowed_methods},
                      {"Access-Control-Allow-Headers", "Content-Type, *"},
                      {"Access-Control-Max-Age", "600"}}};
}

void add_cors_headers(const HttpRequest& request, std::span<const std::string> allowed, HttpHeaders& headers) {
  if (allowed.empty()) return;
  // A cache must not give one page the response that was made for another, or for no page.
  add_to_list(headers["Vary"], "Origin");
  const auto origin = std::ranges::find(allowed, request.header("origin"));
  if (origin != allowed.end()) headers.emplace("Access-Control-Allow-Origin", *origin);
}

std::string content_security_policy(std::span<const std::string> allowed, std::string_view socket_host) {
  const std::string ancestors = allowed.empty() ? "'none'" : fmt::format("{}", fmt::join(allowed, " "));
  const std::string sockets = fits_in_policy(socket_host) ? fmt::format(" ws://{0} wss://{0}", socket_host) : "";
  return fmt::format(
      "default-src 'self'; connect-src 'self'{}; base-uri 'none'; object-src 'none'; form-action 'none'; "
      "frame-ancestors {}",
      sockets, ancestors);
}

}  // namespace snake

#include "server/net/routes.hpp"

#include <algorithm>
#include <boost/url/parse.hpp>
#include <spdlog/spdlog.h>

#include "client-web/assets.hpp"
#include "common/protocol/server_messages.hpp"
#include "server/net/origin.hpp"

namespace snake {
namespace {

HttpResponse fresh(unsigned status, std::string_view content_type, std::string body) {
  return {status, {{"Content-Type", std::string(content_type)}, {"Cache-Control", "no-store"}}, std::move(body)};
}

HttpResponse serve(const Asset& asset, const HttpRequest& request) {
  const bool gzip = request.header("accept-encoding").find("gzip") != std::string_view::npos;
  HttpResponse response = fresh(200, asset.content_type, std::string(gzip ? asset.gzipped : asset.body));
  response.headers["Cache-Control"] = asset.path == "/" ? "no-cache" : "public, max-age=31536000, immutable";
  response.headers["Vary"] = "Accept-Encoding";
  if (gzip) response.headers["Content-Encoding"] = "gzip";
  return response;
}

HttpResponse wrong_method(const std::string& allowed) {
  HttpResponse response = http_refusal(405, "bad_method", "this address takes " + allowed);
  response.headers["Allow"] = allowed;
  return response;
}

std::string parameter(const boost::urls::url_view& url, std::string_view name) {
  const auto found = url.params().find(name);
  return found == url.params().end() ? "" : (*found).value;
}

}  // namespace

HttpResponse http_refusal(unsigned status, std::string_view code, std::string_view message) {
  return fresh(status, "application/json",
               fmt::format(R"({{"code":{},"message":{}}})", json_string(code), json_string(message)));
}

Routes::Answer Routes::answer(const HttpRequest& request) const {
  // Browsers leave some characters of a query unescaped that a URL parser refuses; only the path must be sound.
  const std::string path = request.target.substr(0, request.target.find('?'));
  const auto url = boost::urls::parse_origin_form(request.target);
  const bool reads = request.method == "GET" || request.method == "HEAD";

  if (path == "/ws") {
    if (!request.wants_websocket) return http_refusal(426, "upgrade_required", "this address takes a WebSocket");
    if (!url) return http_refusal(400, "bad_request", "the URL is malformed");
    if (!from_allowed_origin(request)) return http_refusal(403, "bad_origin", "this page may not use this server");
    return Upgrade{parameter(*url, "room")};
  }
  if (path == "/healthz") return reads ? fresh(200, "text/plain", "ok\n") : wrong_method("GET, HEAD");

  const auto asset = std::ranges::find(assets(), path, &Asset::path);
  if (asset == assets().end()) return http_refusal(404, "not_found", "nothing is served at this address");
  return reads ? serve(*asset, request) : wrong_method("GET, HEAD");
}

bool Routes::from_allowed_origin(const HttpRequest& request) const {
  const std::string_view origin = request.header("origin");
  const std::string_view host = request.header("host");
  if (origin_allowed(origin, host, config_->allowed_origins)) return true;
  spdlog::warn("refused Origin {}, which does not match Host {}; if that page is yours, set --allow-origin",
               json_string(origin.substr(0, 200)), json_string(host.substr(0, 200)));
  return false;
}

}  // namespace snake

#include "server/net/routes.hpp"

#include <boost/url/pct_string_view.hpp>
#include <spdlog/spdlog.h>

#include "client-web/assets.hpp"
#include "common/protocol/bad_input.hpp"
#include "server/net/address.hpp"
#include "server/net/origin.hpp"

namespace snake {
namespace {

HttpResponse serve(const Asset& asset, const HttpRequest& request) {
  const bool gzip = request.header("accept-encoding").find("gzip") != std::string_view::npos;
  HttpResponse response = fresh_response(200, asset.content_type, std::string(gzip ? asset.gzipped : asset.body));
  response.headers["Cache-Control"] = asset.path == "/" ? "no-cache" : "public, max-age=31536000, immutable";
  response.headers["Vary"] = "Accept-Encoding";
  if (gzip) response.headers["Content-Encoding"] = "gzip";
  return response;
}

/// What stands for the pattern's `*`, decoded, if the path matches.
std::optional<std::string> match(std::string_view pattern, std::string_view path) {
  const std::size_t star = pattern.find('*');
  if (star == std::string_view::npos) return pattern == path ? std::optional<std::string>("") : std::nullopt;
  if (path.size() < pattern.size() || !path.starts_with(pattern.substr(0, star)) ||
      !path.ends_with(pattern.substr(star + 1))) {
    return std::nullopt;
  }
  const std::string_view segment = path.substr(star, path.size() - pattern.size() + 1);
  const auto encoded = boost::urls::make_pct_string_view(segment);
  if (!encoded || segment.find('/') != std::string_view::npos) return std::nullopt;
  return encoded->decode();
}

unsigned status_for(std::string_view code) {
  static const std::map<std::string_view, unsigned> statuses{{"bad_origin", 403},
                                                             {"no_such_room", 404},
                                                             {"upgrade_required", 426},
                                                             {"rate_limited", 429},
                                                             {"server_full", 503}};
  return statuses.at(code);
}

}  // namespace

Routes::Routes(const Config& config, Directory& directory) : config_(&config) {
  const auto rooms = [&](auto* handler) { return std::bind_front(handler, std::ref(directory)); };
  routes_ = {
      {"GET", "/ws", [this](const Call& call) { return upgrade(call); }},
      {"GET", "/healthz", [](const Call&) { return fresh_response(200, "text/plain", "ok\n"); }},
      {"GET", "/api/rooms", rooms(list_rooms)},
      {"POST", "/api/rooms", rooms(make_room)},
      {"GET", "/api/rooms/*", rooms(describe_room)},
      {"GET", "/api/rooms/*/qr", rooms(draw_invitation)},
  };
  for (const Asset& asset : assets()) {
    routes_.push_back({"GET", asset.path, [&asset](const Call& call) { return serve(asset, call.request); }});
  }
}

Routes::Answer Routes::answer(const HttpRequest& request) const {
  try {
    return dispatch(request);
  } catch (const BadInput& error) {
    return http_refusal(400, "bad_request", error.what());
  } catch (const Refusal& refusal) {
    return http_refusal(status_for(refusal.code), refusal.code, refusal.what());
  }
}

Routes::Answer Routes::dispatch(const HttpRequest& request) const {
  std::string allowed;
  for (const Route& route : routes_) {
    auto name = match(route.path, request.path());
    if (!name) continue;
    const bool reads = route.method == "GET";
    if (request.method == route.method || (reads && request.method == "HEAD")) {
      if (!reads) check_origin(request);
      return route.answer({request, *std::move(name), visitor_of(request), std::chrono::steady_clock::now()});
    }
    allowed += fmt::format("{}{}", allowed.empty() ? "" : ", ", reads ? "GET, HEAD" : route.method);
  }
  if (allowed.empty()) return http_refusal(404, "not_found", "nothing is served at this address");
  HttpResponse response = http_refusal(405, "bad_method", "this address takes " + allowed);
  response.headers["Allow"] = allowed;
  return response;
}

Routes::Answer Routes::upgrade(const Call& call) const {
  if (!call.request.wants_websocket) throw Refusal("upgrade_required", "this address takes a WebSocket");
  check_origin(call.request);
  return Upgrade{call.request.parameter("room"), call.visitor};
}

void Routes::check_origin(const HttpRequest& request) const {
  const std::string_view origin = request.header("origin");
  const std::string_view host = request.header("host");
  if (origin_allowed(origin, host, config_->allowed_origins)) return;
  spdlog::warn("refused Origin {}, which does not match Host {}; if that page is yours, set --allow-origin",
               json_string(origin.substr(0, 200)), json_string(host.substr(0, 200)));
  throw Refusal("bad_origin", "this page may not use this server");
}

}  // namespace snake

#include "server/api/static_routes.hpp"

#include <functional>
#include <memory>
#include <vector>

#include "client-web/assets.hpp"
#include "server/api/cross_origin.hpp"
#include "server/api/game_page.hpp"
#include "server/api/responses.hpp"
#include "server/api/web_manifest.hpp"

namespace snake {
namespace {

HttpResponse asset_response(const Asset& asset, const HttpRequest& request, std::string_view cache_control) {
  const bool gzip = request.accepts_gzip();
  HttpResponse response = make_response(200, asset.content_type, std::string(gzip ? asset.gzipped : asset.body));
  response.headers["Cache-Control"] = cache_control;
  response.headers["Vary"] = "Accept-Encoding";
  if (gzip) response.headers["Content-Encoding"] = "gzip";
  return response;
}

/// The path of such a file has a hash of its content, so it may be cached for ever.
HttpAnswer serve_client_file(const Asset& asset, const RequestContext& context) {
  return asset_response(asset, context.request, "public, max-age=31536000, immutable");
}

auto page_handler(const Asset& asset, const Site& site, std::span<const std::string> allowed_origins) {
  const auto page = std::make_shared<GamePage>(asset.body, site);
  const std::vector<std::string> embedders(allowed_origins.begin(), allowed_origins.end());
  return [=](const RequestContext& context) -> HttpAnswer {
    const HttpRequest& request = context.request;
    const auto body = page->body_for(request);
    HttpResponse response =
        asset_response({asset.path, asset.content_type, body->html, body->gzipped}, request, "no-cache");
    response.headers["Vary"] = "Accept-Encoding, Accept-Language";
    response.headers["Content-Security-Policy"] = content_security_policy(embedders, request.header("host"));
    return response;
  };
}

HttpAnswer serve_manifest(const std::string& manifest, const RequestContext& /*context*/) {
  return make_response(200, "application/manifest+json", manifest);
}

/// Editors and API explorers on other sites read the schemas, which hold nothing private.
HttpAnswer serve_schema(const Asset& schema, const RequestContext& context) {
  HttpResponse response = asset_response(schema, context.request, "no-cache");
  response.headers["Access-Control-Allow-Origin"] = "*";
  return response;
}

/// The page has the router's policy, so whoever may embed the game can never frame it.
HttpAnswer serve_admin_page(const Asset& page, const RequestContext& context) {
  HttpResponse response = asset_response(page, context.request, "no-cache");
  response.headers["X-Frame-Options"] = "DENY";
  return response;
}

/// The page's links are relative, so they would not work under /admin/.
HttpAnswer redirect_to_admin_page(const RequestContext& /*context*/) {
  HttpResponse response = make_response(308, "text/plain", "The page is at /admin.");
  response.headers["Location"] = "../admin";
  return response;
}

}  // namespace

Routes static_routes(const Site& site, std::span<const std::string> allowed_origins) {
  Routes routes;
  // A full server still serves the page, which says that it is full, and takes a player back to a seat that is kept.
  for (const Asset& asset : assets()) {
    if (asset.path == "/") {
      routes.push_back({"GET", asset.path, page_handler(asset, site, allowed_origins), RouteLimits::rate_only});
    } else {
      routes.push_back({"GET", asset.path, std::bind_front(serve_client_file, asset), RouteLimits::rate_only});
    }
  }
  routes.push_back(
      {"GET", "/manifest.webmanifest", std::bind_front(serve_manifest, web_manifest(site)), RouteLimits::rate_only});
  for (const Asset& schema : schemas()) routes.push_back({"GET", schema.path, std::bind_front(serve_schema, schema)});
  return routes;
}

Routes admin_page_routes() {
  Routes routes{{"GET", "/admin/", redirect_to_admin_page, RouteLimits::rate_only}};
  for (const Asset& asset : admin_assets()) {
    const auto serve = asset.path == "/admin" ? serve_admin_page : serve_client_file;
    routes.push_back({"GET", asset.path, std::bind_front(serve, asset), RouteLimits::rate_only});
  }
  return routes;
}

}  // namespace snake

#include "server/api/monitoring_routes.hpp"

#include "server/api/responses.hpp"

namespace snake {
namespace {

/// A failed check is not counted as a refusal, because it turns no client away.
HttpAnswer check_response(bool passed, ErrorCode code, const char* problem) {
  return passed ? make_response(200, "text/plain", "ok\n") : error_response({code, problem});
}

}  // namespace

Routes health_routes(const HealthMonitor& health, std::function<bool(Time)> accepts_players) {
  const auto check_health = [&health](const RequestContext& context) {
    return check_response(!health.is_stalled(context.now), ErrorCode::stalled, "a thread of the server has stalled");
  };
  const auto check_readiness = [accepts = std::move(accepts_players)](const RequestContext& context) {
    return check_response(accepts(context.now), ErrorCode::server_full, "the server takes no new players now");
  };
  return {{"GET", "/healthz", check_health, RouteLimits::none}, {"GET", "/readyz", check_readiness, RouteLimits::none}};
}

Routes metrics_routes(Metrics& metrics, std::function<Metrics::Gauges(Time)> read_gauges) {
  const auto scrape = [&metrics, read = std::move(read_gauges)](const RequestContext& context) -> HttpAnswer {
    // A proxy hides this route by its path.
    // Caddy sees no path in the target x:http://host/metrics, and passes on the URL.
    if (context.request.target_was_url) throw Refusal(ErrorCode::not_found, "ask for the metrics by their path alone");
    return make_response(200, "text/plain; version=0.0.4; charset=utf-8", metrics.text(read(context.now)));
  };
  return {{"GET", "/metrics", scrape, RouteLimits::none}};
}

}  // namespace snake

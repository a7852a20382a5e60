#include "server/limits/admission_control.hpp"

#include <fmt/format.h>

#include "common/json/bad_input.hpp"
#include "common/os/file_limit.hpp"
#include "common/protocol/errors.hpp"
#include "server/base/log.hpp"

namespace snake {

void fit_to_file_limit(Limits& limits, std::size_t threads) {
  const std::size_t files = raise_file_limit();

  // Each worker holds three files, and the process and its store hold a few more. Some of the rest must be left for
  // HTTP, or a full server could not say that it is full.
  const int left = static_cast<int>(std::min<std::size_t>(files, 1 << 30)) - 20 - (3 * static_cast<int>(threads));
  if (left < 8) throw BadInput(fmt::format("the file limit of {} is too low; raise it, or lower --threads", files));
  limits.http_sockets = std::min(limits.http_sockets, std::max({left / 8, 4, left - limits.connections}));
  limits.connections = std::min(limits.connections, left - limits.http_sockets);
}

AdmissionControl::AdmissionControl(const Limits& limits, std::vector<IpNetwork> trusted_proxies,
                                   std::vector<IpNetwork> exempt)
    : limits_(&limits),
      trusted_proxies_(std::move(trusted_proxies)),
      exempt_(std::move(exempt)),
      sockets_(limits.http_sockets, limits.http_sockets_per_address),
      websockets_(limits.connections, limits.connections_per_address),
      requests_(Rate::of(limits.requests_per_second, std::chrono::seconds(1), limits.request_burst)),
      response_kib_(Rate::of(limits.response_kib_per_second, std::chrono::seconds(1), limits.response_kib_burst)),
      update_kib_(Rate::of(limits.update_kib_per_second, std::chrono::seconds(1), limits.update_kib_burst)) {}

ClientAddress AdmissionControl::identify(std::string_view peer, std::string_view forwarded_for) {
  if (!forwarded_for.empty() && !is_in_networks(peer, trusted_proxies_) && !warned_of_proxy_.test_and_set()) {
    log_warning(
        "a proxy seems to be in front: {} sent X-Forwarded-For, which is ignored. If that proxy is yours, set "
        "--trusted-proxy, so that limits count each client",
        peer);
  }
  return client_address(peer, forwarded_for, trusted_proxies_, exempt_);
}

Claim AdmissionControl::admit_socket(std::string_view peer) {
  return sockets_.claim(is_in_networks(peer, trusted_proxies_) ? ClientAddress{}
                                                               : client_address(peer, "", {}, exempt_));
}

void AdmissionControl::count_request(const ClientAddress& address, Time now) {
  if (requests_.try_count(address, now, 1)) return;
  throw Refusal(ErrorCode::rate_limited,
                fmt::format("one address may make {} requests a second", limits_->requests_per_second));
}

void AdmissionControl::check_response_budget(const ClientAddress& address, Time now) {
  if (response_kib_.allows(address, now)) return;
  throw Refusal(ErrorCode::rate_limited, fmt::format("one address may download {} KiB a second; wait a little",
                                                     limits_->response_kib_per_second));
}

void AdmissionControl::check_not_full(const ClientAddress& address) const {
  if (websockets_.is_exhausted_by(address)) throw Refusal(ErrorCode::rate_limited, explain_full(address));
  if (is_full()) throw Refusal(ErrorCode::server_full, explain_full(address));
}

Claim AdmissionControl::admit_websocket(const ClientAddress& address) {
  Claim claim = websockets_.claim(address);
  if (!claim) throw Refusal(ErrorCode::server_full, explain_full(address));
  return claim;
}

std::string AdmissionControl::explain_full(const ClientAddress& address) const {
  return websockets_.is_exhausted_by(address)
             ? fmt::format("your address has all of its {} connections", limits_->connections_per_address)
             : fmt::format("the server has all of its {} connections; try again soon", limits_->connections);
}

}  // namespace snake

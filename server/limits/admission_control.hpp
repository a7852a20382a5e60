#pragma once

#include <atomic>
#include <string>
#include <string_view>
#include <vector>

#include "server/limits/ip_network.hpp"
#include "server/limits/limits.hpp"
#include "server/limits/quota.hpp"
#include "server/limits/rate_limiter.hpp"
#include "server/limits/update_budget.hpp"

namespace snake {

/// Raises the process's file limit as far as it can, and lowers the limits on sockets until they fit under it.
void fit_to_file_limit(Limits& limits, std::size_t threads);

/// Applies the limits on sockets and requests. Any thread may call it.
class AdmissionControl {
 public:
  AdmissionControl(const Limits& limits, std::vector<IpNetwork> trusted_proxies, std::vector<IpNetwork> exempt = {});

  /// Finds the address that a request from `peer`, with this X-Forwarded-For header, counts against.
  ClientAddress identify(std::string_view peer, std::string_view forwarded_for);

  /// Admits a socket that has just been accepted. Hold the claim until it closes or is admitted as a WebSocket.
  Claim admit_socket(std::string_view peer);
  /// Throws Refusal if the address has made too many requests.
  void count_request(const ClientAddress& address, Time now);
  /// Throws Refusal if the server or the address has all the WebSockets that it may have.
  void check_not_full(const ClientAddress& address) const;
  /// Throws Refusal.
  Claim admit_websocket(const ClientAddress& address);
  /// Counts a WebSocket that was let in past the limits, because a seat was kept for it.
  Claim admit_over_limit(const ClientAddress& address) { return websockets_.force_claim(address); }

  /// Throws Refusal if the address has been sent too many bytes over HTTP.
  void check_response_budget(const ClientAddress& address, Time now);
  void count_response(const ClientAddress& address, std::size_t bytes, Time now) {
    response_kib_.count(address, now, kibibytes(bytes));
  }
  UpdateBudget budget_for_updates(const ClientAddress& address) { return {update_kib_, address, *limits_}; }

  int websockets() const { return websockets_.used(); }
  bool is_full() const { return websockets_.is_exhausted(); }

 private:
  std::string explain_full(const ClientAddress& address) const;

  const Limits* limits_;
  std::vector<IpNetwork> trusted_proxies_;
  std::vector<IpNetwork> exempt_;
  Quota sockets_;
  Quota websockets_;
  RateLimiter requests_;
  RateLimiter response_kib_;
  RateLimiter update_kib_;
  std::atomic_flag warned_of_proxy_;
};

}  // namespace snake

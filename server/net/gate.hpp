#pragma once

#include <atomic>

#include "server/net/config.hpp"
#include "server/net/http.hpp"
#include "server/room/pace.hpp"
#include "server/room/quota.hpp"

namespace snake {

/// Raises the process's file limit as far as it may, and lowers the limits on sockets to fit under it.
void fit_to_file_limit(Limits& limits, std::size_t threads);

/// Decides who gets in, by the limits on sockets and requests. Any thread may call it.
class Gate {
 public:
  explicit Gate(const Config& config);

  Visitor visitor(const HttpRequest& request);

  /// For a socket that has just arrived, until it closes or is admitted as a WebSocket.
  Claim admit_socket(std::string_view peer);
  /// These throw Refusal.
  void admit_request(const Visitor& visitor, bool for_websocket, Time now);
  Claim admit_websocket(const Visitor& visitor);

  int websockets() const { return websockets_.used(); }
  bool full() const { return websockets_.used_up(); }

 private:
  std::string why_full(const Visitor& visitor) const;

  const Config* config_;
  Quota sockets_;
  Quota websockets_;
  Pace requests_;
  std::atomic_flag told_of_proxy_;
};

}  // namespace snake

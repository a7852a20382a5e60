#include "bots/net/url.hpp"

#include <boost/algorithm/string/trim.hpp>
#include <boost/url/parse.hpp>
#include <boost/url/url.hpp>
#include <charconv>

#include "common/protocol/bad_input.hpp"

namespace snake::bots {

namespace {

namespace urls = boost::urls;

/// Boost 1.81's port_number() takes 99999 modulo 65536.
std::uint16_t read_port(std::string_view digits) {
  std::uint16_t port = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), port);
  if (port == 0) throw BadInput("the URL's port must be from 1 to 65535");
  return port;
}

}  // namespace

std::string Url::authority() const {
  const bool ipv6 = host.find(':') != std::string::npos;
  return (ipv6 ? "[" + host + "]" : host) + ":" + std::to_string(port);
}

std::string Url::target() const {
  urls::url target;
  target.set_encoded_path(path);
  if (!room.empty()) target.params().append({"room", room});
  return target.buffer();
}

Url parse_url(std::string_view text) {
  std::string full = boost::trim_copy(std::string(text));
  if (full.find("://") == std::string::npos) full.insert(0, "ws://");

  const auto parsed = urls::parse_uri(full);
  if (!parsed || parsed->encoded_host().empty()) throw BadInput("the URL must look like ws://127.0.0.1:8080/ws");
  if (parsed->scheme_id() != urls::scheme::ws && parsed->scheme_id() != urls::scheme::http) {
    throw BadInput("the URL must start with ws:// or http://; TLS is not supported, so give the server's own port");
  }

  Url url{.host = parsed->host_address(), .path = std::string(parsed->encoded_path())};
  if (parsed->has_port()) url.port = read_port(parsed->port());
  if (url.path.empty()) url.path = "/";
  // Boost 1.81 reads whatever follows the port's digits as a path.
  if (!url.path.starts_with('/')) throw BadInput("the URL's port must be a number");
  if (url.path.ends_with('/')) url.path += "ws";
  for (const auto& parameter : parsed->params()) {
    if (parameter.key == "room") url.room = parameter.value;
  }
  return url;
}

}  // namespace snake::bots

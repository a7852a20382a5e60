#include "bots/net/url.hpp"

#include <boost/algorithm/string/trim.hpp>
#include <boost/url/parse.hpp>
#include <boost/url/url.hpp>

#include "common/protocol/bad_input.hpp"

namespace snake::bots {

namespace urls = boost::urls;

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
  if (parsed->has_port() && parsed->port_number() == 0) throw BadInput("the URL's port must be from 1 to 65535");

  Url url{.host = parsed->host_address(), .path = std::string(parsed->encoded_path())};
  if (parsed->has_port()) url.port = parsed->port_number();
  if (url.path.empty()) url.path = "/";
  if (url.path.ends_with('/')) url.path += "ws";
  for (const auto& parameter : parsed->params()) {
    if (parameter.key == "room") url.room = parameter.value;
  }
  return url;
}

}  // namespace snake::bots

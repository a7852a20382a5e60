#include "bots/net/url.hpp"

#include <boost/algorithm/string/trim.hpp>
#include <boost/url/encode.hpp>
#include <boost/url/parse.hpp>
#include <boost/url/rfc/unreserved_chars.hpp>
#include <boost/url/url.hpp>
#include <boost/url/url_view.hpp>
#include <charconv>
#include <utility>

#include "common/json/bad_input.hpp"

namespace snake::bots {

namespace {

namespace urls = boost::urls;

std::uint16_t default_port(bool tls) { return tls ? 443 : 80; }

/// Boost 1.81's `port_number` cannot be used, because it reduces 99999 modulo 65536.
std::uint16_t read_port(std::string_view digits, const std::string& what) {
  std::uint16_t port = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), port);
  if (port == 0) throw BadInput(what + "'s port must be from 1 to 65535");
  return port;
}

/// `what` names the text in an error message, and `example` is a valid URL to show there.
urls::url read_uri(std::string_view text, const std::string& what, const std::string& example) {
  std::string full = boost::trim_copy(std::string(text));
  if (full.find("://") == std::string::npos) full.insert(0, "http://");
  const auto parsed = urls::parse_uri(full);
  if (!parsed || parsed->encoded_host().empty()) throw BadInput(what + " must look like " + example);
  return *parsed;
}

urls::url read_server_uri(std::string_view text) { return read_uri(text, "the URL", "ws://127.0.0.1:8080/ws"); }

std::string read_parameter(const urls::url_view& uri, std::string_view name) {
  std::string value;
  for (const auto& parameter : uri.params()) {
    if (parameter.key == name) value = parameter.value;
  }
  return value;
}

bool is_http(const urls::url& uri) {
  return uri.scheme_id() == urls::scheme::http || uri.scheme_id() == urls::scheme::https;
}

std::string read_path(const urls::url& uri) {
  return uri.encoded_path().empty() ? "/" : std::string(uri.encoded_path());
}

Endpoint read_endpoint(const urls::url& uri, const std::string& what) {
  const bool tls = uri.scheme_id() == urls::scheme::https || uri.scheme_id() == urls::scheme::wss;
  Endpoint endpoint{.host = uri.host_address(), .port = default_port(tls), .tls = tls};
  if (uri.has_port()) endpoint.port = read_port(uri.port(), what);
  // Boost 1.81 reads whatever follows the port's digits as a path.
  if (!read_path(uri).starts_with('/')) throw BadInput(what + "'s port must be a number");
  return endpoint;
}

}  // namespace

std::string Endpoint::authority() const {
  const bool ipv6 = host.find(':') != std::string::npos;
  return (ipv6 ? "[" + host + "]" : host) + (port == default_port(tls) ? "" : ":" + std::to_string(port));
}

std::string ServerUrl::target() const {
  urls::url target;
  target.set_encoded_path(path);
  if (!room.empty()) target.params().append({"room", room});
  return target.buffer();
}

ServerUrl parse_server_url(std::string_view text) {
  const urls::url uri = read_server_uri(text);
  if (!is_http(uri) && uri.scheme_id() != urls::scheme::ws && uri.scheme_id() != urls::scheme::wss) {
    throw BadInput("the URL must start with ws://, wss://, http:// or https://");
  }
  ServerUrl url{.endpoint = read_endpoint(uri, "the URL"), .path = read_path(uri)};
  if (url.path.ends_with('/')) url.path += "ws";
  url.room = read_parameter(uri, "room");
  return url;
}

std::string personal_link(const ServerUrl& room, const LinkIdentity& identity) {
  return room.to_string() + "&key=" + identity.key + "&name=" + urls::encode(identity.name, urls::unreserved_chars);
}

LinkIdentity parse_link_identity(std::string_view text) {
  const urls::url uri = read_server_uri(text);
  std::string key = read_parameter(uri, "key");
  if (key.empty()) return {};
  return {std::move(key), read_parameter(uri, "name")};
}

std::string HttpUrl::target(std::string_view route) const {
  std::string target = path;
  if (!route.empty() && target.ends_with('/')) target.pop_back();
  return target.append(route).append(query);
}

HttpUrl parse_http_url(std::string_view text, const std::string& flag) {
  const urls::url uri = read_uri(text, flag, "http://127.0.0.1:8000");
  if (!is_http(uri)) throw BadInput(flag + " must start with http:// or https://");
  return {read_endpoint(uri, flag), read_path(uri), uri.has_query() ? "?" + std::string(uri.encoded_query()) : ""};
}

}  // namespace snake::bots

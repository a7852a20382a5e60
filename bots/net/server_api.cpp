#include "bots/net/server_api.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "bots/net/http_client.hpp"
#include "bots/net/printable.hpp"
#include "common/json/fields.hpp"

namespace snake::bots {
namespace {

using nlohmann::json;

constexpr std::chrono::seconds api_timeout{10};
constexpr std::size_t max_api_response_bytes = std::size_t{16} << 20;

std::string message_of(const json& error) {
  constexpr std::size_t max_bytes = 200;
  return error.is_object() ? printable(Fields(error).text("message").value_or(""), max_bytes) : "";
}

/// Returns the body of the response. If the server refuses, the error's message starts with `context`.
std::string call_api(const ServerUrl& server, const ClientRequest& request, std::string_view context) {
  ClientResponse response = fetch(server.endpoint, request, max_api_response_bytes, api_timeout);
  if (!response.failure.empty()) {
    throw std::runtime_error(fmt::format("no answer from {}: {}", server.endpoint.authority(), response.failure));
  }
  if (response.status / 100 == 2) return std::move(response.body);
  const std::string reason = message_of(json::parse(response.body, nullptr, false));
  throw std::runtime_error(
      fmt::format("{}: {}", context, reason.empty() ? fmt::format("HTTP {}", response.status) : reason));
}

}  // namespace

CreatedRoom create_room(const ServerUrl& server, const json& settings) {
  const ClientRequest request{.target = server.base_path() + "api/rooms", .json_body = settings.dump()};
  const json answer = parse_object(call_api(server, request, "the server made no room"), "the new room");
  const Fields room(answer);
  return {required(room.text("code"), "the new room's code"), required(room.text("host"), "the new room's host")};
}

json fetch_room(const ServerUrl& room) {
  return parse_object(call_api(room, {.target = room.base_path() + "api/rooms/" + room.room}, "cannot read the room"),
                      "the room");
}

std::string fetch_replay(const ServerUrl& server, const std::string& id) {
  return call_api(server, {.target = server.base_path() + "api/replays/" + id}, "cannot read a replay");
}

std::string quoted_message(const json& error) { return '"' + message_of(error) + '"'; }

}  // namespace snake::bots

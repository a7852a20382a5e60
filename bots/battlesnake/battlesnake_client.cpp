#include "bots/battlesnake/battlesnake_client.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "common/json/fields.hpp"
#include "common/protocol/game_enums.hpp"

namespace snake::bots {
namespace {

using nlohmann::json;
using std::chrono::milliseconds;

constexpr std::chrono::seconds details_timeout{10};
constexpr int max_text_characters = 256;

/// Reads an optional field. If it is empty, too long or not text, the fallback is used and the response is still
/// accepted.
std::string text_or(const json& object, const char* name, const std::string& fallback) {
  const json* field = Fields(object).find(name);
  if (field == nullptr || !field->is_string()) return fallback;
  const auto& text = field->get_ref<const std::string&>();
  const auto characters = std::ranges::count_if(text, [](unsigned char byte) { return (byte & 0xc0) != 0x80; });
  return characters == 0 || characters > max_text_characters ? fallback : text;
}

/// Returns an empty string for a response with status 200.
std::string describe_failure(const ClientResponse& response) {
  return !response.failure.empty() || response.status == 200 ? response.failure
                                                             : fmt::format("HTTP {}", response.status);
}

BattlesnakeClient::Details read_details(const ClientResponse& response) {
  if (const std::string failure = describe_failure(response); !failure.empty()) throw BadInput(failure);
  const json details = parse_object(response.body, "the answer");
  if (text_or(details, "apiversion", "") != "1") throw BadInput(R"(the answer must have "apiversion":"1")");
  const Customizations defaults;
  return {text_or(details, "author", "Battlesnake"),
          {text_or(details, "color", defaults.color), text_or(details, "head", defaults.head),
           text_or(details, "tail", defaults.tail)}};
}

}  // namespace

BattlesnakeClient::Details BattlesnakeClient::fetch_details() const {
  try {
    return read_details(fetch(url_.endpoint, {.target = url_.target()}, max_response_bytes, details_timeout));
  } catch (const BadInput& error) {
    throw std::runtime_error(
        fmt::format("no Battlesnake at {}{}: {}", url_.endpoint.origin(), url_.path, error.what()));
  }
}

void BattlesnakeClient::post(const std::string& route, std::string body, Clock::time_point deadline) {
  route_ = route;
  sent_at_ = Clock::now();
  deadline_ = deadline;
  exchange_.emplace(*loop_, url_.endpoint, ClientRequest{url_.target(route), std::move(body)}, max_response_bytes);
}

std::optional<BattlesnakeClient::Result> BattlesnakeClient::collect(Clock::time_point now) {
  if (!exchange_ || (!exchange_->response() && now < deadline_)) return std::nullopt;
  Result result{.route = route_, .latency = std::chrono::floor<milliseconds>(std::min(now, deadline_) - sent_at_)};
  if (now >= deadline_) {
    result.failure = fmt::format("no answer within {} ms", result.latency.count());
  } else {
    result.failure = describe_failure(*exchange_->response());
    result.body = exchange_->response()->body;
  }
  exchange_.reset();
  return result;
}

MoveResponse read_move(const std::string& body) {
  const json response = parse_object(body, "the answer");
  return {required(Fields(response).enum_value<Direction>("move"), "move"), text_or(response, "shout", "")};
}

}  // namespace snake::bots

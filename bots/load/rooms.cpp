#include "bots/load/rooms.hpp"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "bots/net/client.hpp"
#include "common/protocol/fields.hpp"
#include "common/protocol/limits.hpp"

namespace snake::bots {
namespace {

using nlohmann::json;

/// As for 10,000 players on 1500×1500.
constexpr int cells_a_player = 225;
constexpr std::chrono::seconds patience{10};

std::string make_room(const Url& server, const HttpRequest& request) {
  const HttpResponse response = fetch(server, request, patience);
  const json answer = json::parse(response.body, nullptr, false);
  const bool is_readable = answer.is_object();
  if (response.status == 201 && is_readable) return required(Fields(answer).text("code"), "the new room's code");

  // Quoting it as JSON keeps control characters from the terminal.
  const std::string reason = is_readable ? Fields(answer).text("message").value_or("").substr(0, 200) : "";
  throw std::runtime_error(fmt::format("the server made no room: HTTP {} {}", response.status,
                                       json(reason).dump(-1, ' ', true, json::error_handler_t::replace)));
}

}  // namespace

std::vector<std::string> make_rooms(const Url& server, int count, int players) {
  const Allowance& allowed = default_limits.visitor_settings;
  const int share = (players + count - 1) / count;
  if (share > allowed.players) {
    throw BadInput(fmt::format("a room holds {} players, so --rooms must be at least {}", allowed.players,
                               (players + allowed.players - 1) / allowed.players));
  }
  const int side = std::min(static_cast<int>(std::ceil(std::sqrt(share * cells_a_player))), allowed.side);
  const json settings{{"mode", "arena"}, {"width", side}, {"height", side}, {"max_players", share}, {"bots", 0}};
  const HttpRequest request{.method = "POST",
                            .target = server.path.substr(0, server.path.rfind('/')) + "/api/rooms",
                            .headers = {{"Content-Type", "application/json"}},
                            .body = settings.dump()};

  std::vector<std::string> codes(count);
  std::ranges::generate(codes, [&] { return make_room(server, request); });
  return codes;
}

}  // namespace snake::bots

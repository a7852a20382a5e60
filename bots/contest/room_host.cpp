#include "bots/contest/room_host.hpp"

#include <nlohmann/json.hpp>
#include <optional>
#include <stdexcept>
#include <utility>

#include "bots/net/server_api.hpp"
#include "common/json/fields.hpp"

namespace snake::bots {
namespace {

using nlohmann::json;

constexpr std::chrono::seconds seat_timeout{10};

json host_join(const std::string& token) {
  return {{"type", "join"}, {"name", "Contest host"}, {"host", token},
          {"bot", true},    {"spectate", true},       {"feed", "delta"}};
}

}  // namespace

RoomHost::RoomHost(EventLoop& loop, ServerUrl room, const std::string& host_token)
    : loop_(&loop),
      room_(std::move(room)),
      websocket_(loop, room_,
                 {.on_open = [this, host_token] { websocket_.send(host_join(host_token).dump()); },
                  .on_message = [this](std::string_view text) { on_message(text); },
                  .on_close = [this](const CloseInfo& info) { failure_ = info.cause; }}) {
  loop.run_until(Clock::now() + seat_timeout, [&] { return joined_ || !failure_.empty(); });
  if (!joined_) throw std::runtime_error("cannot join the room: " + (failure_.empty() ? "no answer" : failure_));
}

PlayerId RoomHost::reserve_seat(const std::string& name, const std::string& key) {
  std::optional<PlayerId> id;
  std::string refusal;
  std::optional<WebSocketClient> seat;
  const auto join = [&] { seat->send(json{{"type", "join"}, {"name", name}, {"key", key}, {"bot", true}}.dump()); };
  const auto on_answer = [&](std::string_view text) {
    const json message = parse_object(text, "a message");
    if (message.at("type") == "error") refusal = quoted_message(message);
    if (message.at("type") != "welcome") return;
    id = message.at("id").get<PlayerId>();
    seat->close();
  };
  seat.emplace(*loop_, room_, WebSocketHandlers{join, on_answer, [](const CloseInfo&) {}});

  const auto is_left_free = [&] { return id && seated_.contains(*id) && !is_connected(*id); };
  loop_->run_until(Clock::now() + seat_timeout, [&] { return is_left_free() || !refusal.empty(); });
  if (id && is_left_free()) {
    ever_joined_.erase(*id);
    return *id;
  }
  throw std::runtime_error("the server kept no seat for " + name + ": " +
                           (refusal.empty() ? "it may be too old for contests" : refusal));
}

void RoomHost::excuse(PlayerId id) {
  excused_.insert(id);
  if (rounds_.empty() && excused_ == seated_) throw std::runtime_error("no entrant is left");
  websocket_.send(json{{"type", "excuse"}, {"id", id}}.dump());
}

void RoomHost::check_connection() const {
  if (!failure_.empty()) throw std::runtime_error("the contest lost its room: " + failure_);
}

void RoomHost::on_message(std::string_view text) {
  if (text.starts_with(R"({"type":"delta")")) return;  // Parsing these would slow the contest for nothing.
  const json message = parse_object(text, "a message");
  const auto type = Fields(message).text("type");
  if (type == "welcome") joined_ = true;
  if (type == "roster") on_roster(message);
  if (type == "round") on_round(message);
  if (type == "error" && !joined_) failure_ = quoted_message(message);
}

void RoomHost::on_roster(const json& message) {
  connected_.clear();
  for (const json& player : message.at("players")) {
    const PlayerId id = player.at("id");
    seated_.insert(id);
    if (!player.value("away", false)) connected_.insert(id);
  }
  ever_joined_.insert(connected_.begin(), connected_.end());
  std::erase_if(excused_, [&](PlayerId id) { return is_connected(id); });
  has_audience_ = message.at("spectators").size() > 1;
}

void RoomHost::on_round(const json& message) {
  if (message.at("phase") != "result") return;
  standings_ = read_standings(message);
  rounds_.push_back(
      {.number = message.at("number"), .replay = message.value("replay", ""), .winner = read_winner(message)});
  finished_ = message.value("last", false);
}

}  // namespace snake::bots

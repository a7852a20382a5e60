#include "bots/contest/house_player.hpp"

#include <nlohmann/json.hpp>

#include "common/ai/steering.hpp"
#include "common/json/fields.hpp"
#include "common/protocol/game_enums.hpp"

namespace snake::bots {

HousePlayer::HousePlayer(EventLoop& loop, const ServerUrl& room, const std::string& key, BotLevel level,
                         std::uint64_t seed)
    : level_(level),
      random_(seed),
      websocket_(loop, room,
                 {.on_open =
                      [this, key] {
                        const nlohmann::json join{
                            {"type", "join"}, {"key", key}, {"feed", "delta"}, {"whole_board", true}};
                        websocket_.send(join.dump());
                      },
                  .on_message = [this](std::string_view text) { on_message(parse_object(text, "a message")); },
                  .on_close = [](const CloseInfo&) {}}) {}

void HousePlayer::on_message(const nlohmann::json& message) {
  const auto type = Fields(message).text("type");
  if (type == "welcome") mirror_.apply_welcome(message);
  if (type != "delta") return;
  mirror_.apply_delta(message);
  const nlohmann::json turn{{"type", "turn"}, {"dir", enum_name(choose_move(message))}, {"tick", mirror_.tick() + 1}};
  websocket_.send(turn.dump());
}

Direction HousePlayer::choose_move(const nlohmann::json& update) {
  if (mirror_.own_snake() == nullptr) return Direction::up;
  const Board board = mirror_.board_in_view();
  Rect safe = board.bounds();
  if (const nlohmann::json* next = Fields(update).find("next_bounds"))
    safe = {next->at("x"), next->at("y"), next->at("width"), next->at("height")};
  return steer(board, *board.find(mirror_.id()), safe, house_style(level_), random_);
}

}  // namespace snake::bots

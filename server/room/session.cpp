#include "server/room/session.hpp"

#include "common/protocol/bad_input.hpp"

namespace snake {

Session::Session(ClientId client, Directory& directory, Visitor visitor, std::string_view url_room)
    : client_(client), directory_(&directory), visitor_(std::move(visitor)), url_room_(clean_room_code(url_room)) {}

Session::Effect Session::hear(std::string_view text, Time now) {
  try {
    ClientMessage message = parse_client_message(text);
    if (stage_ == Stage::outside) return hear_outside(std::move(message), now);
    return {.command = Command{client_, std::move(message)}};
  } catch (const BadInput& error) {
    return {.reply = error_message("bad_message", error.what())};
  } catch (const Refusal& refusal) {
    Effect effect{.reply = error_message(refusal.code, refusal.what())};
    if (refusal.code == "rate_limited") effect.close = CloseCode::rate_limited;
    return effect;
  }
}

Session::Effect Session::hear_outside(ClientMessage message, Time now) {
  if (const auto* ping = std::get_if<Ping>(&message)) return {.reply = pong_message(ping->t, 0, {})};
  auto* join = std::get_if<Join>(&message);
  if (join == nullptr) throw BadInput("send join first; only ping may come before it");

  if (!join->room && !url_room_.empty()) join->room = url_room_;
  Arrive arrive = directory_->admit(std::move(*join), visitor_, now);
  stage_ = Stage::joining;
  hall_ = arrive.charter->hall;
  return {.command = Command{client_, std::move(arrive)}};
}

}  // namespace snake

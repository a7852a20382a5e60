#include "bots/load/bot.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "common/pilot/pilot.hpp"
#include "common/protocol/fields.hpp"

namespace snake::bots {

using nlohmann::json;
using enum Bot::Reply::Action;

Bot::Bot(int number, std::string room, Report& report)
    : number_(number), room_(std::move(room)), report_(&report), random_(number) {}

std::string Bot::join() const {
  json message{{"type", "join"}, {"name", fmt::format("Load {}", number_)}, {"bot", true}};
  if (!room_.empty()) message["room"] = room_;
  return message.dump(-1, ' ', false, json::error_handler_t::replace);
}

Bot::Reply Bot::receive(std::string_view text, Clock::time_point now) {
  try {
    return answer(parse_object(text, "a message"), now);
  } catch (const BadInput& fault) {
    ++report_->errors[fmt::format("unreadable message: {}", fault.what())];
    return {leave};
  }
}

void Bot::stop(Clock::time_point now) {
  if (playing_since_) report_->played += now - *playing_since_;
  playing_since_.reset();
  last_update_.reset();
}

Bot::Reply Bot::answer(const json& message, Clock::time_point now) {
  const std::string type = required(Fields(message).text("type"), "type");
  if (type == "state") {
    mirror_.apply_state(message);
    count_update(now);
    return turn();
  }
  if (type == "died") {
    ++report_->deaths;
    return {send, R"({"type":"spawn"})"};
  }
  if (type == "error") return answer_error(message);
  if (type == "welcome") {
    mirror_.apply_welcome(message);
    seq_ = 0;
    playing_since_ = now;
    if (!std::exchange(has_joined_, true)) ++report_->joined;
  }
  return {};
}

Bot::Reply Bot::answer_error(const json& message) {
  const Fields fields(message);
  const std::string code = required(fields.text("code"), "code");
  if (code == "moved" && moves_++ < max_moves) {
    room_ = required(fields.text("room"), "room");
    return {reconnect};
  }
  // The server's text reaches a terminal, so it is kept short and printable.
  std::string cause = code.substr(0, 40);
  std::ranges::replace_if(cause, [](char letter) { return letter < ' ' || letter > '~'; }, '?');
  ++report_->errors[cause];
  return {playing() && code == "bad_message" ? nothing : leave};
}

void Bot::count_update(Clock::time_point now) {
  ++report_->updates;
  if (last_update_) report_->gaps.add(now - *last_update_);
  last_update_ = now;
}

Bot::Reply Bot::turn() {
  // While a turn is on its way, the mirror shows a heading that is about to change.
  if (mirror_.own_snake() == nullptr || mirror_.ack() < seq_) return {};
  const Board board = mirror_.board_in_view();
  const Snake* own = board.find(mirror_.id());
  if (own == nullptr) throw BadInput("the view must hold the player's snake");

  const Direction dir = steer(board, *own, board.bounds(), house_style, random_);
  if (dir == own->dir) return {};
  ++report_->turns;
  return {send, fmt::format(R"({{"type":"turn","dir":"{}","seq":{}}})", word_for(dir), ++seq_)};
}

}  // namespace snake::bots

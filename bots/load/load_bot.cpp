#include "bots/load/load_bot.hpp"

#include <charconv>
#include <fmt/compile.h>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "bots/net/printable.hpp"
#include "common/ai/steering.hpp"
#include "common/json/fields.hpp"
#include "common/protocol/game_enums.hpp"

namespace snake::bots {
namespace {

using nlohmann::json;
using enum LoadBot::Reply::Action;

/// The page answers an update with a ping once its last ping is this old. See client-web/src/net/heartbeat.ts.
constexpr std::chrono::milliseconds page_ping_interval{350};
constexpr std::chrono::seconds page_prompt_ping_interval{2};

/// The text after `key` in compact JSON. A player's name cannot be mistaken for a key, because its quotes are escaped.
std::string_view text_after(std::string_view text, std::string_view key) {
  const std::size_t at = text.find(key);
  return text.substr(at == std::string_view::npos ? text.size() : at + key.size());
}

std::string_view peek_type(std::string_view text) {
  const std::string_view rest = text_after(text, R"("type":")");
  return rest.substr(0, rest.find('"'));
}

std::int64_t peek_number(std::string_view text, std::string_view key) {
  const std::string_view rest = text_after(text, key);
  std::int64_t number = 0;
  std::from_chars(rest.data(), rest.data() + rest.size(), number);
  return number;
}

std::optional<std::chrono::milliseconds> read_tick(const json& welcome) {
  const json* rules = Fields(welcome).find("rules");
  const auto tick = rules != nullptr ? Fields(*rules).whole("tick_ms", 0, max_whole_number) : std::nullopt;
  return tick > 0 ? std::optional<std::chrono::milliseconds>(*tick) : std::nullopt;
}

bool is_update(std::string_view type) { return type == "delta" || type == "state"; }

}  // namespace

LoadBot::LoadBot(Config config, LoadReport& report)
    : report_(&report), timer_(report.measurements), random_(config.number), config_(std::move(config)) {}

std::string LoadBot::join_message() const {
  json message{{"type", "join"}, {"name", fmt::format("Load {}", config_.number)}, {"feed", config_.feed}};
  if (config_.persona == Persona::bot) message["bot"] = true;
  if (config_.persona == Persona::page) message.update({{"heartbeat", true}, {"wait_for_turn", true}});
  if (!config_.mode.empty()) message["mode"] = config_.mode;
  if (!room().empty()) message["room"] = room();
  return message.dump(-1, ' ', false, json::error_handler_t::replace);
}

LoadBot::Reply LoadBot::on_message(std::string_view text, Clock::time_point now) {
  // Parsing costs more than everything else that a blind bot does, so the frequent messages are not parsed.
  const std::string_view type = peek_type(text);
  if (is_update(type)) record_update(text, now);
  if (is_update(type) && !mirror_) return ping_if_due(now);
  if (type == "leaders" || type == "minimap" || type == "pong" || type == "ranked") return {};
  try {
    return handle(parse_object(text, "a message"), now);
  } catch (const BadInput& error) {
    ++report_->failures[fmt::format("unreadable message: {}", error.what())];
    return {leave};
  }
}

LoadBot::Reply LoadBot::turn_blindly(Clock::time_point now) {
  if (!playing_) return {};
  using enum Direction;
  const bool coin_flip = random_.one_in(2);
  if ((seq_ + config_.number) % 2 == 0) return turn(coin_flip ? up : down, now);
  return turn(coin_flip ? left : right, now);
}

void LoadBot::stop(Clock::time_point now) {
  if (std::exchange(playing_, false)) timer_.stop(now);
}

LoadBot::Reply LoadBot::handle(const json& message, Clock::time_point now) {
  const std::string type = required(Fields(message).text("type"), "type");
  if (is_update(type)) return handle_update(message, type == "delta", now);
  if (type == "died") {
    ++report_->measurements.deaths;
    return {send, R"({"type":"spawn"})"};
  }
  if (type == "error") return handle_error(message);
  if (type == "limited" && Fields(message).text("what") == "updates") report_->updates_limited = true;
  if (type == "welcome") {
    report_->tick = std::max(report_->tick, read_tick(message));
    if (config_.behavior != Behavior::blind) {
      mirror_ = std::make_unique<Mirror>();
      mirror_->apply_welcome(message);
    }
    start(now);
  }
  return {};
}

LoadBot::Reply LoadBot::handle_update(const json& message, bool is_delta, Clock::time_point now) {
  if (is_delta) {
    mirror_->apply_delta(message);
  } else {
    mirror_->apply_state(message);
  }
  ++report_->measurements.views;
  report_->measurements.snakes_seen += std::ssize(mirror_->snakes());
  report_->measurements.food_seen += std::ssize(mirror_->food());
  const Reply reply = config_.behavior == Behavior::steering ? steer_by_mirror(now) : Reply{};
  return reply.action == nothing ? ping_if_due(now) : reply;
}

LoadBot::Reply LoadBot::handle_error(const json& message) {
  const Fields fields(message);
  const std::string code = required(fields.text("code"), "code");
  if (code == "moved" && redirects_++ < max_redirects) {
    config_.room = required(fields.text("room"), "room");
    return {reconnect};
  }
  const std::string cause = printable(code, 40);
  if (const auto text = fields.text("message")) report_->explanations.emplace(cause, printable(*text, 200));
  ++report_->failures[cause];
  return {playing() && code == "bad_message" ? nothing : leave};
}

void LoadBot::start(Clock::time_point now) {
  playing_ = true;
  seq_ = 0;
  redirects_ = 0;
  timer_.start(now);
  if (!std::exchange(has_joined_, true)) ++report_->joined;
}

void LoadBot::record_update(std::string_view text, Clock::time_point now) {
  if (!playing_) start(now);
  timer_.record_update(text.size(), peek_number(text, R"("ack":)"), now);
  if (config_.persona == Persona::page) tick_ = peek_number(text, R"("tick":)");
}

LoadBot::Reply LoadBot::ping_if_due(Clock::time_point now) {
  if (config_.persona != Persona::page || now - pinged_at_ < page_ping_interval) return {};
  pinged_at_ = now;
  const bool unhurried = now - promptly_pinged_at_ < page_prompt_ping_interval;
  if (!unhurried) promptly_pinged_at_ = now;
  return {send, fmt::format(R"({{"type":"ping","t":{}{}}})", now.time_since_epoch() / std::chrono::milliseconds(1),
                            unhurried ? R"(,"unhurried":true)" : "")};
}

LoadBot::Reply LoadBot::steer_by_mirror(Clock::time_point now) {
  // Until the last turn is acknowledged, the mirror shows a heading that is about to change.
  if (mirror_->own_snake() == nullptr || mirror_->ack() < seq_) return {};
  const Board board = mirror_->board_in_view();
  const Snake* own = board.find(mirror_->id());
  if (own == nullptr) throw BadInput("the view must hold the player's snake");

  const Direction dir = steer(board, *own, board.bounds(), house_style(BotLevel::normal), random_);
  return dir == own->dir ? Reply{} : turn(dir, now);
}

LoadBot::Reply LoadBot::turn(Direction dir, Clock::time_point now) {
  timer_.record_turn(++seq_, now);
  if (config_.persona == Persona::page) {
    return {send, fmt::format(R"({{"type":"turn","dir":"{}","tick":{},"step":1,"seq":{}}})", enum_name(dir), tick_ + 1,
                              seq_)};
  }
  return {send, fmt::format(FMT_COMPILE(R"({{"type":"turn","dir":"{}","seq":{}}})"), enum_name(dir), seq_)};
}

}  // namespace snake::bots

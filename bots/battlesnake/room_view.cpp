#include "bots/battlesnake/room_view.hpp"

#include <nlohmann/json.hpp>
#include <utility>

#include "common/json/fields.hpp"
#include "common/protocol/limits.hpp"

namespace snake::bots {

using nlohmann::json;

namespace {

/// The obstacles are left out, because a rotating map changes them under the same settings.
std::string settings_text(const json& welcome) {
  json rules = json::object();
  for (const auto& field : welcome.at("rules").items()) {
    if (field.value().is_primitive()) rules[field.key()] = field.value();
  }
  return rules.dump();
}

}  // namespace

void RoomView::apply_welcome(const json& message) {
  mirror.apply_welcome(message);
  settings = settings_text(message);
  const Fields fields(message.at("rules"));
  tick_time =
      std::chrono::milliseconds(required(fields.whole("tick_ms", 1, hosted_room_bounds.max_tick_ms), "tick_ms"));
  lockstep = fields.flag("lockstep").value_or(false);
  contest = fields.flag("contest").value_or(false);
  solo = fields.flag("solo").value_or(false);
  has_rounds = fields.flag("round_based").value_or(false);
  walls_close = has_rounds && fields.find("round_ticks") == nullptr;
  powerups = fields.flag("powerups").value_or(false);
  details = {{mirror.id(), {message.at("name"), mirror.tick()}}};
  warning.reset();
}

void RoomView::apply_state(const json& message) {
  mirror.apply_state(message);
  if (mirror.bounds().area() == 0) throw BadInput("bounds must hold a cell");

  const auto before = std::exchange(details, {{mirror.id(), details.at(mirror.id())}});
  for (const json& snake : message.at("snakes")) details[snake.at("id")].name = snake.at("name");
  for (const Snake& snake : mirror.snakes()) {
    const auto known = before.find(snake.id);
    details.at(snake.id).fed_at = known == before.end() || snake.grow > 0 ? mirror.tick() : known->second.fed_at;
  }

  warning.reset();
  if (const json* next = Fields(message).find("next_bounds")) {
    warning = {{next->at("x"), next->at("y"), next->at("width"), next->at("height")}, next->at("tick")};
  }
}

bool RoomView::is_continued_by(const json& welcome) const {
  return welcome.contains("life") && welcome.at("id") == mirror.id() && settings_text(welcome) == settings;
}

Ruleset RoomView::closest_ruleset() const {
  if (mirror.grid().walls == Walls::wrap) return Ruleset::wrapped;
  if (walls_close) return Ruleset::royale;
  return solo ? Ruleset::solo : Ruleset::standard;
}

}  // namespace snake::bots

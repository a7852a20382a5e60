#include "bots/battlesnake/request.hpp"

#include <nlohmann/json.hpp>

namespace snake::bots {
namespace {

using nlohmann::json;

// What Battlesnake's own royale charges. Nothing is charged here: it only tells a snake to keep off.
constexpr int hazard_damage = 14;
constexpr int ticks_between_closings = 50;

/// Battlesnake's origin is the bottom left of what is in play.
json point(Cell cell, Rect bounds) { return {{"x", cell.x - bounds.x}, {"y", bounds.y + bounds.height - 1 - cell.y}}; }

json write_body(const Snake& snake, Rect bounds) {
  json body = json::array();
  for (const Cell cell : snake.body.cells()) {
    if (bounds.contains(cell)) body.push_back(point(cell, bounds));
  }
  // The walls may have passed over the place where a snake died, and it must still have a head.
  if (body.empty()) {
    body.push_back(point({std::clamp(snake.head().x, bounds.x, bounds.x + bounds.width - 1),
                          std::clamp(snake.head().y, bounds.y, bounds.y + bounds.height - 1)},
                         bounds));
  }
  const json tail = body.back();
  body.insert(body.end(), std::min(snake.grow, bounds.area()), tail);
  return body;
}

json write_snake(const Snake& snake, const Sight& sight, const Game& game) {
  const bool own = snake.id == game.you.id;
  const Customizations looks = own ? game.customizations : Customizations{};
  const json body = write_body(snake, sight.mirror.bounds());
  return {{"id", std::to_string(snake.id)},
          {"name", sight.names.at(snake.id)},
          {"health", 100},
          {"body", body},
          {"head", body.front()},
          {"length", body.size()},
          {"latency", std::to_string(own ? game.latency.count() : 0)},
          {"shout", own ? game.shout : ""},
          {"squad", ""},
          {"customizations", {{"color", looks.color}, {"head", looks.head}, {"tail", looks.tail}}}};
}

/// The cells that the walls are about to take.
json write_hazards(const Sight& sight) {
  json hazards = json::array();
  if (!sight.next_bounds) return hazards;
  const Rect bounds = sight.mirror.bounds();
  for (int y = bounds.y; y < bounds.y + bounds.height; ++y) {
    for (int x = bounds.x; x < bounds.x + bounds.width; ++x) {
      if (!sight.next_bounds->contains({x, y})) hazards.push_back(point({x, y}, bounds));
    }
  }
  return hazards;
}

json write_board(const Sight& sight, const Game& game) {
  const Rect bounds = sight.mirror.bounds();
  json food = json::array();
  for (const Cell cell : sight.mirror.food()) {
    if (bounds.contains(cell)) food.push_back(point(cell, bounds));
  }
  json snakes = json::array();
  for (const Snake& snake : sight.mirror.snakes()) snakes.push_back(write_snake(snake, sight, game));
  return {{"width", bounds.width},
          {"height", bounds.height},
          {"food", std::move(food)},
          {"hazards", write_hazards(sight)},
          {"snakes", std::move(snakes)}};
}

const char* ruleset_name(const Sight& sight) {
  if (sight.mirror.grid().walls == Walls::wrap) return "wrapped";
  if (sight.has_rounds()) return "royale";
  return sight.mode == "arena" ? "standard" : "solo";
}

json write_ruleset(const Sight& sight) {
  const json squad{
      {"allowBodyCollisions", false}, {"sharedElimination", false}, {"sharedHealth", false}, {"sharedLength", false}};
  const json settings{{"foodSpawnChance", 0},
                      {"minimumFood", 1},
                      {"hazardDamagePerTurn", sight.has_rounds() ? hazard_damage : 0},
                      {"royale", {{"shrinkEveryNTurns", sight.has_rounds() ? ticks_between_closings : 0}}},
                      {"squad", squad}};
  return {{"name", ruleset_name(sight)}, {"version", "v1.0.0"}, {"settings", settings}};
}

}  // namespace

std::string write_request(const Sight& sight, const Game& game, std::chrono::milliseconds timeout) {
  const json about{{"id", game.id},
                   {"ruleset", write_ruleset(sight)},
                   {"map", sight.has_rounds() ? "royale" : "standard"},
                   {"timeout", timeout.count()},
                   {"source", "custom"}};
  const json request{{"game", about},
                     {"turn", game.turn},
                     {"board", write_board(sight, game)},
                     {"you", write_snake(game.you, sight, game)}};
  return request.dump();
}

}  // namespace snake::bots

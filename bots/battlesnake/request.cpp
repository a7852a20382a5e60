#include "bots/battlesnake/request.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <vector>

#include "bots/battlesnake/position.hpp"

namespace snake::bots {
namespace {

using nlohmann::json;

constexpr int full_health = 100;
/// Nobody starves here. So health stops falling where a snake is hungry, but does not expect itself or a rival to die.
constexpr int lowest_health = 25;
/// This is the engine's default. Food does not come by chance here, but more of it does come.
constexpr int food_spawn_chance = 15;
constexpr int ticks_between_closings = 50;

/// Battlesnake's origin is at the bottom left.
json write_points(const auto& cells, const Grid& grid) {
  json points = json::array();
  for (const Cell cell : cells) points.push_back({{"x", cell.x}, {"y", grid.height - 1 - cell.y}});
  return points;
}

/// Snakes read full health as "its tail stays where it is", so the two must agree.
int health_of(const std::vector<Cell>& body, Tick turn, Tick ticks_since_meal) {
  if (turn == 0 || body.back() == body[body.size() - 2]) return full_health;
  return static_cast<int>(
      std::clamp<Tick>(full_health - std::min(turn, ticks_since_meal), lowest_health, full_health - 1));
}

json write_snake(const Snake& snake, const RoomView& view, const Position& position, const BattlesnakeGame& game) {
  const bool own = snake.id == game.you.id;
  const Customizations customizations = own ? game.options.customizations : Customizations{};
  const RoomView::SnakeDetails& details = view.details.at(snake.id);
  const std::vector<Cell> cells = position.body_of(snake, game.turn > 0);
  const json body = write_points(cells, view.mirror.grid());
  return {{"id", std::to_string(snake.id)},
          {"name", details.name},
          {"health", health_of(cells, game.turn, view.mirror.tick() - details.fed_at)},
          {"body", body},
          {"head", body.front()},
          {"length", body.size()},
          {"latency", std::to_string(own ? game.latency.count() : 0)},
          {"shout", own ? game.shout : ""},
          {"squad", ""},
          {"customizations",
           {{"color", customizations.color}, {"head", customizations.head}, {"tail", customizations.tail}}}};
}

json write_board(const RoomView& view, const Position& position, const BattlesnakeGame& game) {
  const Grid& grid = view.mirror.grid();
  json snakes = json::array();
  for (const Snake& snake : view.mirror.snakes()) snakes.push_back(write_snake(snake, view, position, game));
  return {{"width", grid.width},
          {"height", grid.height},
          {"food", write_points(position.food(), grid)},
          {"hazards", write_points(position.hazards(), grid)},
          {"snakes", std::move(snakes)}};
}

/// A snake may rely on a map's layout, and `standard` has no hazards. Of the engine's maps, `hz_scatter` is the one
/// that may have them anywhere.
const char* map_name(const RoomView& view) {
  if (view.powerups || !view.mirror.obstacles().empty()) return "hz_scatter";
  return view.walls_close ? "royale" : "standard";
}

json write_ruleset(const RoomView& view, const GameOptions& options) {
  const json squad{
      {"allowBodyCollisions", false}, {"sharedElimination", false}, {"sharedHealth", false}, {"sharedLength", false}};
  // Food under a hazard is left out, which may be all of it.
  const bool may_hide_food = view.walls_close || view.powerups;
  const json settings{{"foodSpawnChance", food_spawn_chance},
                      {"minimumFood", may_hide_food ? 0 : 1},
                      {"hazardDamagePerTurn", full_health},
                      {"hazardMap", ""},
                      {"hazardMapAuthor", ""},
                      {"royale", {{"shrinkEveryNTurns", ticks_between_closings}}},
                      {"squad", squad}};
  return {{"name", enum_name(options.ruleset.value_or(view.closest_ruleset()))},
          {"version", "v1.0.0"},
          {"settings", settings}};
}

}  // namespace

std::string write_request(const RoomView& view, const BattlesnakeGame& game, std::chrono::milliseconds timeout) {
  const Position position(view);
  const json about{{"id", game.id},
                   {"ruleset", write_ruleset(view, game.options)},
                   {"map", map_name(view)},
                   {"timeout", timeout.count()},
                   {"source", "custom"}};
  const json request{{"game", about},
                     {"turn", game.turn},
                     {"board", write_board(view, position, game)},
                     {"you", write_snake(game.you, view, position, game)}};
  return request.dump();
}

}  // namespace snake::bots

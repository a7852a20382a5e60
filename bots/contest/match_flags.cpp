#include "bots/contest/match_flags.hpp"

#include <nlohmann/json.hpp>
#include <random>

#include "bots/cli/numbers.hpp"
#include "common/game/geometry.hpp"
#include "common/json/fields.hpp"
#include "common/protocol/limits.hpp"

namespace snake::bots {
namespace {

constexpr int max_wait_seconds = 3600;
/// A random seed is kept short, so that it is easy to type again.
constexpr unsigned random_seed_limit = 1'000'000;

}  // namespace

nlohmann::json read_match_settings(const MatchFlags& flags) {
  const SettingsBounds& allowed = hosted_room_bounds;
  nlohmann::json settings{{"mode", "royale"},
                          {"lockstep", true},
                          {"rounds", parse_number<int>(flags.rounds, "--rounds", 1, max_listed_games)},
                          {"seed", flags.seed ? parse_number<std::int64_t>(*flags.seed, "--seed", 0, max_whole_number)
                                              : std::random_device()() % random_seed_limit}};
  if (flags.width) settings["width"] = parse_number<int>(*flags.width, "--width", Grid::min_side, allowed.side);
  if (flags.height) settings["height"] = parse_number<int>(*flags.height, "--height", Grid::min_side, allowed.side);
  if (flags.tick_ms) {
    settings["tick_ms"] = parse_number<int>(*flags.tick_ms, "--tick-ms", allowed.min_tick_ms, allowed.max_tick_ms);
  }
  return settings;
}

std::chrono::seconds read_wait(const std::string& text) {
  return std::chrono::seconds(parse_number<int>(text, "--wait", 1, max_wait_seconds));
}

}  // namespace snake::bots

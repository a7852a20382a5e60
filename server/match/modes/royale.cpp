// Royale is played in rounds, inside walls that close in. The last snake alive wins, or the last team.
// With `round_ticks` the walls stay where they are, and the longest snake wins when the time is up.

#include <algorithm>

#include "common/json/bad_input.hpp"
#include "server/match/mode.hpp"
#include "server/match/modes/closing_walls.hpp"
#include "server/match/modes/referees.hpp"
#include "server/match/rounds/round_referee.hpp"

namespace snake {
namespace {

class RoyaleReferee final : public RoundReferee {
 public:
  explicit RoyaleReferee(WallPace pace) : pace_(pace), walls_(pace) {}

  void check_settings(const Settings& settings) const override {
    const std::string mode(settings.mode->name);
    if (settings.grid.walls != Walls::solid && !settings.round_ticks)
      throw BadInput("walls must be solid in " + mode + ", unless round_ticks keeps them from closing");
    if (std::max(settings.max_players, settings.bots) < 2) {
      throw BadInput("max_players or bots must be at least 2 in " + mode + ", with 25 cells of board for each snake");
    }
  }

 private:
  Tick longest_round(const Grid& grid) const override { return ClosingWalls::ticks_to_close(grid, pace_); }
  void on_play_start(Playfield& field) override { walls_.start(field.tick()); }
  void before_play_steps(Playfield& field) override {
    if (!field.settings().round_ticks) walls_.advance(field);
  }

  std::optional<RoundResult> find_result(const Playfield& field) const override {
    return result_among(field, [](const Snake& /*snake*/) { return true; });
  }

  WallPace pace_;
  ClosingWalls walls_;
};

}  // namespace

std::unique_ptr<Referee> make_royale_referee() { return make_last_alive_referee({}); }

std::unique_ptr<Referee> make_last_alive_referee(WallPace pace) { return std::make_unique<RoyaleReferee>(pace); }

}  // namespace snake

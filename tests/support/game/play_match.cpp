// Usage: play-match MODE WALLS SIDE SEED [MAP]
// Plays a match for one player, driven by lines on standard input. A line is a client's message, or `grow`, which adds
// ten cells of length, or `tick`. Each `tick` is answered by one line, which lists that tick's messages.
// With a MAP the match also has power-ups, and a dash lies ahead of the snake every few seconds.

#include <cstdlib>
#include <iostream>

#include "common/protocol/client_messages.hpp"
#include "server/feed/feed.hpp"
#include "tests/support/game/standalone_match.hpp"

namespace snake {
namespace {

void handle(Match& match, Player& player, const ClientMessage& message) {
  if (const auto* turn = std::get_if<Turn>(&message)) match.turn(player, *turn);
  if (const auto* boost = std::get_if<Boost>(&message)) match.boost(player, *boost);
  if (std::holds_alternative<Spawn>(message)) match.request_spawn(player);
}

void offer_dash(Board& board, PlayerId id) {
  const Snake* snake = board.find(id);
  if (snake == nullptr || snake->effects.has(Power::dash)) return;
  Cell cell = snake->head();
  for (int i = 0; i < 6; ++i) cell = board.grid().next(cell, snake->dir);
  if (board.bounds().contains(cell)) board.add_pickup({cell, Power::dash, 31});
}

void play(const Settings& settings, std::uint64_t seed) {
  StandaloneMatch game(settings, seed);
  Match& match = game.match;
  FeedWorkspace workspace;
  Feed feed = match.make_feed(workspace);
  Player& player = game.add_player({"Ada"});
  Viewer viewer{.id = player.id, .kind = FeedKind::delta};
  std::cout << welcome_message({.id = player.id, .rules = match.rules()}) << '\n' << std::flush;

  for (std::string line; std::getline(std::cin, line);) {
    if (line == "tick") {
      if (settings.powerups && match.tick() % 10 == 0) offer_dash(match.board(), player.id);
      const TickEvents events = match.advance();
      feed.advance(events);
      const OwnSnake own = match.own_snake(player);
      std::cout << '[' << (events.round_changed ? round_message(*match.round(), game.standings.table(), "") + ',' : "")
                << feed.update_for(viewer, own).messages.front() << "]\n"
                << std::flush;
    } else if (line != "grow") {
      handle(match, player, parse_client_message(line));
    } else if (Snake* snake = match.board().find(player.id)) {
      snake->grow += 10;
    }
  }
}

}  // namespace
}  // namespace snake

int main(int argc, char** argv) {
  using namespace snake;
  if (argc != 5 && argc != 6) return 2;
  Settings settings = preset(find_mode(argv[1]));
  const std::string_view walls = argv[2];
  const int side = static_cast<int>(std::strtol(argv[3], nullptr, 10));
  settings.grid = {side, side, Walls::solid};
  if (walls == "wrap") settings.grid.walls = Walls::wrap;
  if (walls == "block") settings.grid.walls = Walls::block;
  settings.powerups = argc == 6;
  if (argc == 6) settings.map = MapChoice::named(argv[5]);
  // Only a round needs a rival.
  if (settings.mode->name != "royale") settings.bots = 0;
  play(settings, std::strtoull(argv[4], nullptr, 10));
}

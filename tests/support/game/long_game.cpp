#include "tests/support/game/long_game.hpp"

#include "common/ai/steering.hpp"
#include "server/feed/feed.hpp"
#include "tests/support/game/standalone_match.hpp"

namespace snake {
namespace {

constexpr int players = 3;

Settings pick_settings(std::uint64_t seed, Random& random) {
  const Grid large{65 + random.below(70), 65 + random.below(70), Walls::wrap};
  const std::array<Grid, 4> grids{{{large.width, large.height, Walls::solid},
                                   large,
                                   {large.width, 20, Walls::block},
                                   {large.width, 40, Walls::solid}}};
  Settings settings = preset(find_mode(seed % 4 == 3 ? "royale" : "arena"));
  settings.grid = grids[seed % 4];
  settings.bots = 10;
  return settings;
}

void act(Match& match, Player& player, Random& random) {
  Snake* snake = match.board().find(player.id);
  if (snake == nullptr) {
    if (random.one_in(4)) match.request_spawn(player);
    return;
  }
  if (player.id == 1 && snake->length() < 150) snake->grow += 300;
  if (random.one_in(15)) match.boost(player, {.on = random.one_in(2)});
  if (player.id == 3 && random.one_in(6)) return match.turn(player, {all_directions[random.below(4)]});
  if (player.id != 3)
    match.turn(player, {steer(match.board(), *snake, match.board().bounds(), {.max_space_checked = 400}, random)});
}

}  // namespace

void play_long_game(std::uint64_t seed, int ticks, const FeedListener& listener) {
  Random random(seed);
  const Settings settings = pick_settings(seed, random);
  StandaloneMatch game(settings, seed);
  Match& match = game.match;
  FeedWorkspace workspace;
  Feed feed = match.make_feed(workspace);

  std::vector<Viewer> viewers;
  std::vector<Player*> people;
  for (int i = 0; i <= players; ++i) {
    const PlayerId id = game.directory.next_id();
    if (i < players) {
      people.push_back(
          &match.add_player(id, std::make_shared<const Profile>(Profile{"Player \"" + std::to_string(id) + '"'})));
      match.request_spawn(*people.back());
    }
    viewers.push_back({.id = id, .kind = FeedKind::delta, .watching = i == players});
    listener.welcome(i, welcome_message({.id = id, .spectator = i == players, .rules = settings.rules()}));
  }

  std::array<int, players + 1> skipping{};
  while (match.tick() < ticks) {
    for (Player* person : people) act(match, *person, random);
    const auto snakes = match.board().snakes();
    if (!snakes.empty() && random.one_in(20))
      viewers.back().picked = snakes[random.below(static_cast<int>(snakes.size()))].id;
    feed.advance(match.advance());

    for (int i = 0; i <= players; ++i) {
      Viewer& viewer = viewers[i];
      if (random.one_in(100)) skipping[i] = 1 + random.below(10);
      const OwnSnake own{.snake = match.board().find(viewer.id)};
      Viewer twin = viewer;
      twin.kind = FeedKind::full;
      const std::string delta(feed.update_for(viewer, own).messages.front());
      if (skipping[i] == 0) {
        listener.update(i, delta, feed.update_for(twin, own).messages.front());
      } else if (--skipping[i] == 0) {
        viewer.last_view.reset();
      }
    }
  }
}

}  // namespace snake

// Royale: rounds inside closing walls. The last snake alive wins.

#include <algorithm>

#include "common/protocol/bad_input.hpp"
#include "server/room/match.hpp"
#include "server/room/modes/standings.hpp"

namespace snake {
namespace {

using namespace std::chrono_literals;

constexpr auto countdown_time = 3s;
constexpr auto result_time = 4s;

// The walls keep time in ticks, so that a round takes as many moves at any speed.
constexpr Tick first_closing = 150;
constexpr Tick between_closings = 50;
constexpr Tick warning = 30;
/// Once only house bots are left, the people watching should not have to wait.
constexpr Tick hurried_closings = 10;

/// A twentieth of the board comes off each side, until no snake has room to live.
Rect closed_in(Rect bounds, const Grid& grid) {
  const int dx = std::min(std::max(1, grid.width / 20), (bounds.width - 1) / 2);
  const int dy = std::min(std::max(1, grid.height / 20), (bounds.height - 1) / 2);
  return {bounds.x + dx, bounds.y + dy, bounds.width - (2 * dx), bounds.height - (2 * dy)};
}

class Royale final : public Referee {
 public:
  void check(const Settings& settings) const override {
    if (settings.grid.walls != Walls::solid) throw BadInput("walls must be solid in royale");
    if (std::max(settings.max_players, settings.bots) < 2) {
      throw BadInput("max_players or bots must be at least 2 in royale, with 25 cells of board for each snake");
    }
  }

  void open(Match& match) override { announce(match, Phase::lobby); }

  void on_start(Match& match) override {
    if (round_.phase == Phase::countdown || round_.phase == Phase::playing) {
      throw Refusal("not_now", "a round is already under way");
    }
    if (!enough(match, present(match))) throw Refusal("not_now", "a round needs at least two snakes");
    asked_ = true;
  }

  void before_steps(Match& match) override {
    if (round_.phase == Phase::countdown && match.tick() > round_.until) begin(match);
    if (round_.phase == Phase::playing) close_walls(match);
  }

  void after_steps(Match& match) override {
    if (round_.phase == Phase::playing) return judge(match);
    if (round_.phase == Phase::result && match.tick() < round_.until && !asked_) return;

    const std::vector<PlayerId> people = present(match);
    const bool wanted = std::exchange(asked_, false) || (!match.settings().hosted && !people.empty());
    const bool counting = round_.phase == Phase::countdown;
    if ((wanted || counting) && enough(match, people)) {
      if (!counting) line_up(match, people);
      if (people != lined_up_) change_line_up(match, people);
    } else if (round_.phase != Phase::lobby) {
      if (counting) {
        --round_.number;
        match.end_game({Ending::unfinished});
      }
      match.clear_board();
      announce(match, Phase::lobby);
    }
  }

 private:
  /// Someone who drops during the countdown keeps their spot, since a reload takes only a moment.
  std::vector<PlayerId> present(const Match& match) const {
    std::vector<PlayerId> people;
    std::ranges::copy_if(match.people(), std::back_inserter(people), [&](PlayerId id) {
      return !match.player(id).away || (round_.phase == Phase::countdown && match.board().find(id) != nullptr);
    });
    return people;
  }

  static bool enough(const Match& match, const std::vector<PlayerId>& people) {
    return people.size() >= 2 || match.settings().bots >= 2;
  }

  void line_up(Match& match, const std::vector<PlayerId>& people) {
    match.clear_board();
    lined_up_ = people;
    const auto bots = static_cast<std::size_t>(std::max<std::ptrdiff_t>(0, match.settings().bots - std::ssize(people)));
    for (; bots_.size() > bots; bots_.pop_back()) match.remove_player(bots_.back());
    while (bots_.size() < bots) bots_.push_back(match.add_house_bot().id);

    std::vector<PlayerId> field = people;
    field.insert(field.end(), bots_.begin(), bots_.end());
    const int length = match.settings().mode->start_length;
    std::vector<Spot> spots = fair_spots(match.board().grid(), static_cast<int>(field.size()), length);
    for (const PlayerId id : field) {
      std::swap(spots[match.random().below(static_cast<int>(spots.size()))], spots.back());
      const auto spot = fits(match.board(), spots.back(), length) ? spots.back() : match.find_spot();
      spots.pop_back();
      place(match, id, spot);
    }

    ++round_.number;
    match.begin_game();
    announce(match, Phase::countdown, match.tick_after(countdown_time));
  }

  /// Nobody who already has a spot is moved. A newcomer takes a house bot's, or else a safe one.
  void change_line_up(Match& match, const std::vector<PlayerId>& people) {
    for (const PlayerId id : people) {
      if (std::ranges::binary_search(lined_up_, id)) continue;
      const auto vacated = dismiss_bot(match);
      place(match, id, vacated ? vacated : match.find_spot());
    }
    lined_up_ = people;
    while (std::ssize(people) + std::ssize(bots_) < match.settings().bots) {
      bots_.push_back(match.add_house_bot().id);
      place(match, bots_.back(), match.find_spot());
    }
    announce(match, Phase::countdown, round_.until);
  }

  std::optional<Spot> dismiss_bot(Match& match) {
    if (bots_.empty()) return std::nullopt;
    std::optional<Spot> spot;
    if (match.board().find(bots_.back()) != nullptr) {
      const Snake bot = match.board().remove_snake(bots_.back());
      spot = {bot.head(), bot.dir};
    }
    match.remove_player(bots_.back());
    bots_.pop_back();
    return spot;
  }

  void place(Match& match, PlayerId id, std::optional<Spot> spot) {
    if (spot) match.spawn(match.player(id), *spot).still = true;
    standings_.of(id);
  }

  void begin(Match& match) {
    for (Snake& snake : match.board().snakes()) {
      snake.still = false;
      ++standings_.of(snake.id).rounds;
    }
    closes_at_ = match.tick() + first_closing;
    announce(match, Phase::playing);
  }

  void close_walls(Match& match) {
    Board& board = match.board();
    if (match.tick() >= closes_at_) {
      board.set_bounds(closed_in(board.bounds(), board.grid()));
      closes_at_ += between_closings;
    }
    const auto is_house = [&](const Snake& snake) { return match.player(snake.id).house; };
    const bool warned = match.next_bounds && match.next_bounds->tick == closes_at_;
    if (!warned && std::ranges::all_of(board.snakes(), is_house)) {
      closes_at_ = std::min(closes_at_, match.tick() + hurried_closings);
    }
    match.next_bounds.reset();
    if (closes_at_ - match.tick() <= warning) match.next_bounds = {closed_in(board.bounds(), board.grid()), closes_at_};
  }

  void judge(Match& match) {
    for (const Obituary& death : match.deaths()) {
      if (death.by) ++standings_.of(*death.by).kills;
    }
    if (match.board().snakes().size() > 1) return;

    std::optional<Winner> winner;
    for (Snake& last : match.board().snakes()) {
      last.still = true;
      const Player& player = match.player(last.id);
      if (player.away) continue;
      ++standings_.of(last.id).wins;
      winner = {last.id, player.profile.name};
    }
    match.next_bounds.reset();
    match.end_lives();
    match.end_game({winner ? Ending::won : Ending::draw, winner});
    announce(match, Phase::result, match.tick_after(result_time), winner);
  }

  void announce(Match& match, Phase phase, std::optional<Tick> until = {}, std::optional<Winner> winner = {}) {
    round_ = {phase, round_.number, until, std::move(winner), standings_.ranked(match)};
    match.announce(round_);
  }

  Round round_;
  Standings standings_;
  std::vector<PlayerId> lined_up_;
  std::vector<PlayerId> bots_;
  Tick closes_at_ = 0;
  bool asked_ = false;
};

}  // namespace

std::unique_ptr<Referee> royale_referee() { return std::make_unique<Royale>(); }

}  // namespace snake

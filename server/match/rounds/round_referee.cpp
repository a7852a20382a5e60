#include "server/match/rounds/round_referee.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <utility>

namespace snake {
namespace {

constexpr std::chrono::seconds countdown_time{3};
constexpr std::chrono::seconds result_time{4};
/// Once only house bots are left, a round with `round_ticks` ends this soon, so that people need not wait long.
constexpr Tick hurried_round_ticks = 50;

/// Whether these people and the house bots that join them make at least two sides.
bool has_rivals(const Playfield& field, const std::vector<PlayerId>& people) {
  const int bots = field.settings().bots;
  if (people.empty()) return bots >= 2;
  const auto is_rival_of_first = [&](PlayerId id) {
    return !are_teammates(field.team_of(id), field.team_of(people.front()));
  };
  return bots > std::ssize(people) || std::any_of(people.begin() + 1, people.end(), is_rival_of_first);
}

bool is_match_over(const Settings& settings, const Standings& standings) {
  return standings.round_number() == settings.rounds || (settings.wins && standings.most_wins() >= settings.wins);
}

Refusal not_now(const char* reason) { return {ErrorCode::not_now, reason}; }

}  // namespace

void RoundReferee::on_match_start(Playfield& field) {
  gathering_ = field.settings().min_players > 0 && field.standings().round_number() == 0;
  announce(field, {Phase::lobby});
}

void RoundReferee::on_start_request(Playfield& field) {
  if (round_.last) throw not_now("this room has played all its rounds; send rematch to play again");
  if (round_.phase == Phase::countdown || round_.phase == Phase::playing) throw not_now("a round is already under way");
  check_round_is_possible(field);
  start_requested_ = true;
  rounds_follow_ = field.settings().is_match();
}

void RoundReferee::on_rematch_request(Playfield& field) {
  if (!round_.last) throw not_now("a rematch can only follow a finished match");
  check_round_is_possible(field);
  field.standings().keep_as_last_match(field.settings().teams);
  field.standings().begin_match();
  field.clear_board();
  announce(field, {Phase::lobby});
  on_start_request(field);
}

/// A round that is being played goes on to its end. Between rounds, the room goes to its lobby at once.
void RoundReferee::on_pause_request(Playfield& field) {
  if (!field.settings().is_match() || field.settings().lockstep) throw cannot_pause();
  rounds_follow_ = start_requested_ = gathering_ = false;
  pause_requested_ = round_.phase != Phase::playing;
}

void RoundReferee::check_round_is_possible(const Playfield& field) const {
  if (field.lacks_players() || (round_.last && field.missing_players() > 0))
    throw Refusal(ErrorCode::not_now,
                  fmt::format("the first round waits for {} players", field.settings().min_players));
  if (!has_rivals(field, present_people(field)))
    throw not_now(field.settings().teams > 0 ? "a round needs snakes in at least two teams"
                                             : "a round needs at least two snakes");
  if (!has_time_for_round(field)) throw not_now("this server stops before a round could end; make a new room");
}

void RoundReferee::before_steps(Playfield& field) {
  if (std::exchange(pause_requested_, false)) return_to_lobby(field);
  if (round_.phase == Phase::countdown && field.tick() > round_.until) start_play(field, field.tick() - 1);
  if (round_.phase == Phase::playing) before_play_steps(field);
}

void RoundReferee::after_steps(Playfield& field) {
  if (round_.phase == Phase::playing) return after_play_steps(field);
  if (round_.phase == Phase::result && field.tick() < round_.until && !start_requested_) return;

  const std::vector<PlayerId> people = present_people(field);
  const bool needs_no_host = !field.settings().hosted || field.settings().lockstep || rounds_follow_ || gathering_;
  const bool starts_by_itself = needs_no_host && !people.empty() && !round_.last && !field.lacks_players();
  const bool should_start = (std::exchange(start_requested_, false) || starts_by_itself) && has_time_for_round(field);
  const bool counting_down = round_.phase == Phase::countdown;
  if (!(should_start || counting_down) || !has_rivals(field, people)) {
    rounds_follow_ = false;
    return return_to_lobby(field);
  }
  if (!counting_down) return open_round(field, people);
  if (lineup_.update(field, people)) {
    enter_lineup_in_standings(field);
    announce(field, round_);
  }
}

/// Someone who drops during the countdown stays in the round, because reloading a page takes only a moment.
std::vector<PlayerId> RoundReferee::present_people(const Playfield& field) const {
  std::vector<PlayerId> people;
  std::ranges::copy_if(field.players().people(), std::back_inserter(people), [&](PlayerId id) {
    const Player& player = field.players().at(id);
    if (player.is_sitting_out()) return false;
    return !player.away || (round_.phase == Phase::countdown && field.board().find(id) != nullptr);
  });
  return people;
}

/// During a drain, quick play moves to another node. A hosted room cannot move, so it plays the rounds that it is sure
/// to finish.
bool RoundReferee::has_time_for_round(const Playfield& field) const {
  if (!field.ticks_until_shutdown()) return true;
  const Tick play = field.settings().round_ticks.value_or(longest_round(field.board().grid()));
  const Tick needed = field.tick_after(countdown_time + result_time) - field.tick() + play;
  return field.settings().hosted && needed <= *field.ticks_until_shutdown();
}

void RoundReferee::return_to_lobby(Playfield& field) {
  if (round_.phase == Phase::lobby) return;
  if (round_.phase == Phase::countdown) {
    field.standings().cancel_round();
    field.end_game({GameOutcome::unfinished});
  }
  field.clear_board();
  announce(field, {Phase::lobby});
}

void RoundReferee::open_round(Playfield& field, const std::vector<PlayerId>& people) {
  if (std::exchange(gathering_, false)) rounds_follow_ = field.settings().is_match();
  field.standings().open_round();
  // Bot authors compare runs, so each round of a lockstep room opens the same way whatever happened in the last.
  if (field.settings().lockstep) field.reseed(field.standings().round_number());
  lineup_.arrange(field, people);
  enter_lineup_in_standings(field);
  field.begin_game();
  if (field.settings().lockstep) return start_play(field, field.tick());
  announce(field, {.phase = Phase::countdown, .until = field.tick_after(countdown_time)});
}

void RoundReferee::start_play(Playfield& field, Tick last_still_tick) {
  for (Snake& snake : field.board().snakes()) {
    snake.still = false;
    field.standings().mark_playing(snake.id);
  }
  tally_ = RoundTally(field.board());
  on_play_start(field);
  Round round{Phase::playing};
  if (const auto limit = field.settings().round_ticks) round.until = last_still_tick + *limit;
  announce(field, round);
}

void RoundReferee::after_play_steps(Playfield& field) {
  tally_.after_steps(field.board(), field.deaths());
  if (const auto result = find_result(field)) return finish_round(field, *result);
  if (!round_.until) return;

  if (field.tick() >= *round_.until) {
    const int longest = std::ranges::min_element(field.board().snakes(), outranks)->length();
    const auto result = result_among(field, [&](const Snake& snake) { return snake.length() == longest; });
    return finish_round(field, result.value_or(RoundResult{}));
  }
  // In lockstep nobody waits for a clock, and house bots that are being compared should have their whole round.
  const Tick hurried = field.tick() + hurried_round_ticks;
  if (hurried < *round_.until && !field.settings().lockstep && field.has_only_house_bots())
    announce(field, {.phase = Phase::playing, .until = hurried});
}

/// The autopilot cannot win, so it is a draw if all these snakes belong to absent players.
std::optional<RoundReferee::RoundResult> RoundReferee::result_among(const Playfield& field,
                                                                    const std::function<bool(const Snake&)>& counts) {
  const Snake* first = nullptr;
  const Snake* winner = nullptr;
  for (const Snake& snake : field.board().snakes()) {
    if (!counts(snake)) continue;
    if (first != nullptr && !are_teammates(snake.team, first->team)) return std::nullopt;
    if (first == nullptr) first = &snake;
    if (!field.players().at(snake.id).away && (winner == nullptr || outranks(snake, *winner))) winner = &snake;
  }
  return winner != nullptr ? RoundResult{.winner = winner->id} : RoundResult{};
}

void RoundReferee::finish_round(Playfield& field, const RoundResult& result) {
  std::optional<Winner> winner;
  if (result.winner)
    winner = {*result.winner, field.players().at(*result.winner).profile->name, field.team_of(*result.winner)};
  field.standings().close_round(winner, tally_.finish(field.board()));
  count_idle_players(field);

  for (Snake& survivor : field.board().snakes()) survivor.still = true;
  field.set_next_bounds(std::nullopt);
  field.score_living_snakes();
  field.end_game({winner ? GameOutcome::won : GameOutcome::draw, winner});
  const auto shown_for = field.settings().lockstep ? std::chrono::seconds(0) : result_time;
  announce(field, {.phase = Phase::result, .until = field.tick_after(shown_for), .winner = winner});
}

/// A lockstep room counts timeouts instead, and its rounds must go on even if no player answers.
void RoundReferee::count_idle_players(Playfield& field) const {
  if (field.settings().lockstep) return;
  for (const PlayerId id : lineup_.players()) {
    if (field.players().people().contains(id)) field.count_round_for_idleness(id);
  }
}

void RoundReferee::enter_lineup_in_standings(Playfield& field) const {
  std::vector<const Player*> players;
  for (const PlayerId id : lineup_.players()) players.push_back(&field.players().at(id));
  field.standings().enter_lineup(players);
}

void RoundReferee::announce(Playfield& field, Round round) {
  round_ = std::move(round);
  round_.number = field.standings().round_number();
  const bool is_over = round_.phase == Phase::result || round_.phase == Phase::lobby;
  round_.last = is_over && is_match_over(field.settings(), field.standings());
  round_.match = field.standings().match_number();
  round_.teams = field.standings().team_table(field.settings().teams);
  if (round_.phase == Phase::lobby) round_.last_winner = field.standings().last_winner();
  round_.voided = field.standings().voided_round();
  field.standings().prune();
  field.announce_round();
}

}  // namespace snake

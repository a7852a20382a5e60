#include "server/room/configurator.hpp"

#include <fmt/format.h>
#include <random>

#include "server/matchmaking/room_choices.hpp"
#include "server/room/teams.hpp"

namespace snake {
namespace {

/// Each change builds a board, and sends everyone their whole view.
constexpr Rate change_rate{std::chrono::seconds(1), 10};
constexpr Rate attempt_rate{std::chrono::milliseconds(250), 20};

/// Whether the results so far would mean the same under the new settings.
bool has_same_scoring(const Settings& a, const Settings& b) {
  return a.wins == b.wins && a.rounds == b.rounds && a.teams == b.teams;
}

/// The same seed would repeat the same spawn points. The next one follows from it, so that a run can be reproduced.
std::uint64_t next_seed(const RoomConfig& config) {
  if (config.settings.lockstep) return config.seed;  // Bot authors compare rounds, which must open the same way.
  constexpr unsigned bits_beyond_a_json_number = 11;
  return std::mt19937_64(config.seed)() >> bits_beyond_a_json_number;
}

}  // namespace

void Configurator::configure(const Member& host, std::string_view text, Time now) {
  // Checking a map is costly, so even the changes that are refused have a limit.
  if (!attempts_.try_take(attempt_rate, now)) throw Refusal(ErrorCode::not_now, "settings may change once a second");
  std::shared_ptr<const RoomConfig> config = read_config(text);
  const auto seated = std::ssize(room_->match.players().people()) + (room_->is_seat_held_for_maker() ? 1 : 0);
  if (room_->match.is_round_under_way()) throw Refusal(ErrorCode::not_now, "settings can change only between rounds");
  if (seated > config->settings.max_players) {
    throw Refusal(ErrorCode::not_now, fmt::format("{} players have a seat, and these settings take only {}", seated,
                                                  config->settings.max_players));
  }
  if (!changes_.try_take(change_rate, now)) throw Refusal(ErrorCode::not_now, "settings may change once a second");
  room_->house_bots.resize(host.address, config->settings);

  restart_game(std::move(config));
  welcome_everyone(now);
}

std::shared_ptr<const RoomConfig> Configurator::read_config(std::string_view text) const {
  const RoomChoices choices = read_room_choices(text, room_->services.limits.hosted_settings, &room_->settings());
  auto config = std::make_shared<RoomConfig>(*room_->config);
  config->settings = choices.settings;
  config->listed = choices.listed.value_or(config->listed) && choices.settings.max_players > 1;
  config->seed = choices.seed.value_or(next_seed(*config));
  return config;
}

void Configurator::restart_game(std::shared_ptr<const RoomConfig> config) {
  const Settings before = room_->settings();
  recorder_->flush();
  recorder_->forget_replay_id();
  if (room_->match.has_played_last_round()) room_->standings.keep_as_last_match(before.teams);
  if (room_->match.has_played_last_round() || !has_same_scoring(before, config->settings))
    room_->standings.begin_match();
  room_->config = std::move(config);
  room_->match.restart(room_->config->settings, room_->config->seed);
  *feed_ = room_->match.make_feed(feed_->workspace());
  if (before.teams != room_->settings().teams) deal_teams(*room_);
  room_->roster.mark_changed();
}

void Configurator::welcome_everyone(Time now) {
  for (const auto& [id, member] : room_->roster.members()) {
    member->viewer.focus = room_->settings().grid.rect().centre();
    member->viewer.watching = true;
    member->viewer.last_view.reset();
    member->last_ack = 0;
    member->life_end_message.clear();
    tick_policy_->on_new_game(*member, now);
    if (member->client) broadcaster_->welcome_again(*member);
  }
}

}  // namespace snake

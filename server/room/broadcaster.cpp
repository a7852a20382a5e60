#include "server/room/broadcaster.hpp"

#include "common/util/prefetch.hpp"
#include "server/room/removals.hpp"

namespace snake {
namespace {

/// Every member is sent the whole roster, so without a limit one client that keeps joining could cost a great deal.
constexpr Rate roster_rate{std::chrono::milliseconds(500), 10};

/// In a large room, a member, their player, their snake and its head are each a cache miss, and each leads to the next.
void prefetch_coming_members(const Board& board, Roster::Members::const_iterator next,
                             Roster::Members::const_iterator end) {
  constexpr int stage = 3;  // How many members are served while one of these loads arrives.
  if (end - next <= 3 * stage) return;
  next[3 * stage].second->prefetch();
  const auto& [id, member] = next[2 * stage];
  if (const Snake* snake = board.find(id)) prefetch_object(*snake);
  if (member->player != nullptr) member->player->prefetch();
  if (const Snake* snake = board.find(next[stage].first)) snake->body.prefetch_head();
}

}  // namespace

void Broadcaster::welcome(Member& member) {
  room_->services.outbox.accept_join(*member.client, describe_welcome(member));
  send_after_welcome(member);
}

void Broadcaster::welcome_again(Member& member) {
  room_->send(member, describe_welcome(member));
  send_after_welcome(member);
}

void Broadcaster::send_after_welcome(Member& member) {
  if (!member.life_end_message.empty()) room_->send(member, masked(member.life_end_message));
  if (const auto& rank = member.rank) room_->send(member, ranked_message(rank->tick, rank->score, rank->ranks));
  if (room_->match.round() != nullptr) {
    const std::string round = describe_round();
    room_->send(member, round);
    // If nobody else is here, everyone has now been sent it.
    if (room_->roster.members().size() == 1) sent_round_ = round;
  }
  if (member.player != nullptr && member.player->is_sitting_out()) room_->send(member, sitting_out_message);
  if (tick_policy_->waits_for_answers() && tick_policy_->is_asked(member)) send_board_now(member);
}

void Broadcaster::refresh(Member& member) {
  member.viewer.last_view.reset();
  if (tick_policy_->waits_for_answers() && member.player == nullptr) send_board_now(member);
}

/// The roster usually goes with an update, but a lockstep room does not tick while it waits for someone to come.
void Broadcaster::on_presence_change() {
  const Settings& settings = room_->settings();
  const bool may_be_gathering = settings.lockstep && settings.min_players > 0 && room_->match.round_number() == 0;
  if (!settings.contest && !may_be_gathering) return;
  const std::string roster = describe_roster();
  for (const auto& [id, member] : room_->roster.members()) room_->send(*member, roster);
}

void Broadcaster::send_tick(const TickEvents& events, Time now) {
  send_life_events(events);
  send_updates(events, now);
}

void Broadcaster::send_farewell() {
  const auto players = static_cast<int>(room_->match.players().people().size());
  const auto next_room = room_->services.node_router.fallback_node(*room_->settings().mode, players);
  for (const auto& [id, member] : room_->roster.members()) {
    if (next_room && member->client) {
      room_->services.outbox.send_error(*member->client, moved_to(*next_room));
    } else {
      room_->send(*member, stopping_message);
    }
  }
}

void Broadcaster::send_life_events(const TickEvents& events) {
  Roster& roster = room_->roster;
  for (const DeathEvent& death : events.deaths) {
    Member* member = roster.find(death.id);
    if (member == nullptr) continue;  // It was a house bot.
    member->viewer.focus = death.at;
    member->viewer.watching = false;
    member->life_end_message = died_message(death, recorder_->replay_id());
    room_->send(*member, member->life_end_message);
  }
  if (events.win) {
    Member& winner = *roster.find(events.win->id);
    winner.life_end_message = won_message(events.tick, events.win->life, recorder_->replay_id());
    room_->send(winner, winner.life_end_message);
  }
  for (const PlayerId id : events.spawned) {
    Member* member = roster.find(id);
    if (member == nullptr) continue;
    member->life_end_message.clear();
    member->rank.reset();
  }
  for (const PlayerId id : events.sitting_out) room_->send(*roster.find(id), sitting_out_message);
  for (const PlayerId id : events.kept_waiting) room_->send(*roster.find(id), waiting_message);
}

void Broadcaster::send_updates(const TickEvents& events, Time now) {
  const bool roster_changed = take_roster_change(now);
  const std::string round = take_round_change(events, roster_changed);
  const std::vector<std::string> reactions = room_->reactions.take();
  const bool is_lockstep = room_->settings().lockstep;
  std::string roster;

  const auto& members = room_->roster.members();
  for (auto next = members.begin(); next != members.end(); ++next) {
    prefetch_coming_members(room_->match.board(), next, members.end());
    Member& member = *next->second;
    if (!member.client) continue;
    if (!round.empty()) room_->send(member, round);
    if (is_lockstep && !tick_policy_->is_asked(member)) {
      member.viewer.last_view.reset();
      continue;
    }

    Update& update = feed_->update_for(member.viewer, own_snake(member));
    if (room_->settings().hosted && (roster_changed || update.whole)) {
      if (roster.empty()) roster = describe_roster();
      update.messages.emplace_back(roster);
    }
    for (const std::string& reaction : reactions) update.messages.emplace_back(reaction);
    send_update(member, update);
  }
}

/// This needs a feed of its own. The room's feed describes the board as the last tick left it, and a snake may have
/// been removed since then.
void Broadcaster::send_board_now(Member& member) {
  const Match& match = room_->match;
  Feed feed = match.make_feed(feed_->workspace());
  feed.advance({.tick = match.tick(), .next_bounds = match.next_bounds()});
  send_update(member, feed.update_for(member.viewer, own_snake(member)));
  member.viewer.last_view.reset();
}

void Broadcaster::send_update(Member& member, Update& update) {
  update.skippable = member.player == nullptr || !tick_policy_->waits_for_answers();
  if (!room_->services.outbox.send_update(*member.client, update)) member.viewer.last_view.reset();
}

/// Returns whether the roster has changed since it was last sent to everyone, and may be sent again now.
bool Broadcaster::take_roster_change(Time now) {
  if (room_->roster.version() == sent_roster_version_ || !roster_messages_.try_take(roster_rate, now)) return false;
  sent_roster_version_ = room_->roster.version();
  return true;
}

/// Returns the `round` message if everyone should be sent it, and otherwise nothing. Outside the lobby it is sent only
/// when the phase changes, so that a client can count the results.
std::string Broadcaster::take_round_change(const TickEvents& events, bool roster_changed) {
  const Round* round = room_->match.round();
  const bool is_in_lobby = round != nullptr && round->phase == Phase::lobby;
  const bool may_differ = events.round_changed || (roster_changed && is_in_lobby);
  if (!may_differ) return "";
  const std::string message = describe_round();
  const bool differs = std::exchange(sent_round_, message) != message;
  return differs || events.round_changed ? message : "";
}

std::string Broadcaster::masked(std::string message) const {
  room_->services.moderation.policy()->names->mask(message);
  return message;
}

std::string Broadcaster::describe_welcome(const Member& member) const {
  return welcome_message(
      {.id = member.id(),
       .name = member.profile->name,
       .name_generated = member.identity.given_name.empty(),
       .room = room_->config->code,
       .resume = member.resume_token,
       .spectator = member.player == nullptr,
       .hosted = room_->settings().hosted,
       .tick = room_->match.tick(),
       .rules = room_->match.rules(),
       .life = room_->match.life_so_far(member.id()),
       .wait_ticks = member.wait_for_turn ? std::optional(room_->match.longest_wait_for_turn()) : std::nullopt});
}

std::string Broadcaster::describe_roster() const {
  const Member* host = room_->host.holder();
  RosterMessage roster{.host = host != nullptr ? std::optional(host->id()) : std::nullopt,
                       .host_idle = room_->host.is_idle(),
                       .locked = room_->locked,
                       .listed = room_->config->listed,
                       .seat_held = room_->is_seat_held_for_maker()};
  for (const auto& [id, member] : room_->roster.members()) {
    const Player* player = member->player;
    (player != nullptr ? roster.players : roster.spectators)
        .push_back({id, member->profile.get(), member->is_away(), player != nullptr && player->is_sitting_out(),
                    member->identity.maker, member->identity.screen});
  }
  roster.removed = list_removed(room_->roster);
  return masked(roster_message(roster));
}

std::string Broadcaster::describe_round() const {
  return masked(round_message(*room_->match.round(), room_->standings.table(), recorder_->replay_id()));
}

OwnSnake Broadcaster::own_snake(const Member& member) const {
  return member.player != nullptr ? room_->match.own_snake(*member.player) : OwnSnake{.ack = member.last_ack};
}

}  // namespace snake

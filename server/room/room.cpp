#include "server/room/room.hpp"

#include <algorithm>
#include <utility>

namespace snake {
namespace {

std::unique_ptr<TickPolicy> make_tick_policy(RoomContext& room) {
  if (room.settings().contest) return make_contest_policy(room);
  return room.settings().lockstep ? make_lockstep_policy(room) : make_timed_policy(room);
}

}  // namespace

Room::Room(std::shared_ptr<const RoomConfig> config, const RoomServices& services, FeedWorkspace& feed_workspace,
           const RoomRecord& record)
    : context_(std::move(config), services, record),
      feed_(context_.match.make_feed(feed_workspace)),
      tick_policy_(make_tick_policy(context_)) {}

bool Room::on_join(ClientId client, const Reservation& reservation, Time now) {
  must_report_ = true;  // The report releases the reservation, even if the join is refused.
  const bool was_running = tick_policy_->is_running();
  try {
    moderator_.check_not_banned(reservation);
    Member& member = join_handler_.admit(client, reservation);
    const bool name_was_refused = moderator_.replace_refused_name(member);
    if (!reservation.join.resume) member.last_active = now;  // A page resumes by itself.
    heartbeats_.on_join(member, reservation.join.heartbeat, now);
    tick_policy_->on_arrival(member, was_running, now);
    recorder_.charge_to(reservation.address);
    broadcaster_.welcome(member);
    broadcaster_.on_presence_change();
    if (name_was_refused) moderator_.tell_of_new_name(member, RenameReason::blocked);
    return true;
  } catch (const Refusal& refusal) {
    context_.services.outbox.refuse_join(client, refusal);
    if (refusal.code == ErrorCode::banned) context_.services.outbox.close(client, CloseCode::removed);
    if (reservation.needs_kept_seat) context_.services.outbox.close(client, CloseCode::server_full);
    return false;
  }
}

void Room::on_message(ClientId client, const ClientMessage& message, Time now) {
  Member* member = context_.roster.find(client);
  if (member == nullptr) return;
  heartbeats_.on_message(*member, now);
  message_handler_.on_message(*member, message, now);
}

void Room::on_refresh(ClientId client) {
  if (Member* member = context_.roster.find(client)) broadcaster_.refresh(*member);
}

void Room::on_disconnect(ClientId client, bool keep_seat, Time now) {
  Member* member = context_.roster.find(client);
  if (member == nullptr) return;
  seating_.disconnect(*member, keep_seat, now);
  broadcaster_.on_presence_change();
}

std::optional<Time> Room::deadline() const {
  return tick_policy_->is_running() ? tick_policy_->next_tick() : seating_.next_expiry();
}

void Room::wake(Time now) {
  seating_.free_expired_seats(now);
  for (const PlayerId id : heartbeats_.check(now)) idle_monitor_.watch(id, now);
  if (tick_policy_->is_running()) tick(now);
}

void Room::prefetch() const {
  // More than this would leave the cache again before it is used.
  constexpr std::size_t max_members = 200;
  if (context_.roster.members().size() > max_members) return;
  prefetch_line(tick_policy_.get());
  feed_.prefetch();
  recorder_.prefetch();
  for (const auto& [id, member] : context_.roster.members()) member->prefetch();
  context_.match.prefetch();
}

void Room::tick(Time now) {
  Match& match = context_.match;
  const std::vector<PlayerId> timed_out = tick_policy_->begin_tick(now);
  for (const PlayerId id : timed_out) context_.standings.count_timeout(id);
  const std::optional<Time> shutdown = context_.services.node_router.drain_deadline();
  if (shutdown) match.set_ticks_until_shutdown((*shutdown - now) / context_.settings().game_tick());

  const TickEvents events = match.advance();
  feed_.advance(events);
  recorder_.after_tick(events, feed_, now);
  if (events.idlers_changed) context_.roster.mark_changed();
  context_.host.update(match.round() != nullptr && !match.is_round_under_way(), now);
  broadcaster_.send_tick(events, now);
  idle_monitor_.after_tick(events, now);
  must_report_ = must_report_ || !timed_out.empty() || events.round_changed || events.game_end;

  // A drain moves quick play to another node. A hosted room stays, because moving it would scatter its players.
  if (shutdown && !context_.settings().hosted && match.is_between_games()) {
    broadcaster_.send_farewell();
    end(CloseCode::going_away);
  }
}

void Room::end(CloseCode code) {
  must_report_ = true;
  seating_.end_room(code);
}

std::optional<RoomStatus> Room::take_status() {
  const bool roster_changed =
      std::exchange(reported_roster_version_, context_.roster.version()) != context_.roster.version();
  if (!std::exchange(must_report_, false) && !roster_changed) return std::nullopt;
  RoomStatus status{.players = static_cast<int>(context_.match.players().people().size()),
                    .empty = empty(),
                    .ended = seating_.has_ended(),
                    .finished = context_.match.has_played_last_round(),
                    .standings = context_.standings.table(),
                    .games = recorder_.take_finished_games()};
  if (context_.settings().hosted) status.record = std::make_shared<const RoomRecord>(context_.record());
  status.attended =
      std::ranges::any_of(context_.roster.members(), [](const auto& each) { return !each.second->identity.screen; });
  if (const Member* host = context_.host.holder()) status.host_name = host->profile->name;
  if (reported_config_ != context_.config) status.new_config = reported_config_ = context_.config;
  // A round that everyone has left does not count.
  if (empty()) status.standings = status.record->standings.rows;
  return status;
}

}  // namespace snake

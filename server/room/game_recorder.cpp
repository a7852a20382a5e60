#include "server/room/game_recorder.hpp"

#include "server/match/mode.hpp"
#include "server/matchmaking/room_codes.hpp"

namespace snake {

void GameRecorder::charge_to(const ClientAddress& address) {
  if (!charged_address_) charged_address_ = address;
}

void GameRecorder::after_tick(const TickEvents& events, Feed& feed, Time now) {
  save_scores();
  if (events.game_began) begin_recording(now);
  if (recording_) recording_->add_tick(feed, room_->match.board());
  if (!events.game_end) return;
  save_replay(*events.game_end);
  ranks_->on_game_end();
}

void GameRecorder::begin_recording(Time now) {
  const RoomServices& services = room_->services;
  const ClientAddress address = charged_address_.value_or(ClientAddress());
  replay_id_.clear();
  if (!room_->settings().record || !admit_game(address, now)) return;
  replay_id_ = new_replay_id(services.node_router.node());
  recording_.emplace(replay_id_, room_->match, services.quotas.recording_kib, address, services.limits);
}

bool GameRecorder::admit_game(const ClientAddress& address, Time now) {
  // A round takes too long to flood the store, and a host who allows lockstep wants its games as fast as they come.
  if (!room_->settings().mode->solo || room_->settings().lockstep || address.is_exempt()) return true;
  const Limits& limits = room_->services.limits;
  if (ranks_->take_refusal()) games_.block_until(now + limits.recording_block);
  // The room's own limit comes first, so that a flood does not use up the share of the others at its address.
  const Rate room_rate{limits.recorded_game_interval, limits.recorded_game_burst_per_room};
  if (games_.admit(room_rate, limits.recording_block, now) && room_->services.quotas.recorded_games.admit(address, now))
    return true;
  for (const auto& [id, member] : room_->roster.members()) room_->send(*member, limited_message(Limited::replay));
  return false;
}

void GameRecorder::save_scores() {
  for (EndedLife& life : room_->match.take_ended_lives()) {
    last_score_ = life.score;
    room_->services.outbox.count_game(room_->settings().mode->name);
    // A hosted room's settings are its maker's choice, so its scores cannot be compared with others.
    if (room_->settings().hosted || !life.counts) continue;
    ranks_->save(life.id, {.mode = std::string(room_->settings().mode->name),
                           .name = std::move(life.owner.name),
                           .score = life.score,
                           .replay = replay_id_,
                           .tag = std::move(life.owner.tag),
                           .owner = std::move(life.owner.address_tag),
                           .player = std::move(life.owner.player_tag)});
  }
}

void GameRecorder::flush() {
  room_->match.score_living_snakes();
  save_scores();
  save_replay({GameOutcome::unfinished});
}

void GameRecorder::save_replay(const GameEnd& end) {
  if (!recording_) return;
  Recording recording = *std::exchange(recording_, std::nullopt);
  const Match& match = room_->match;
  if (end.outcome != GameOutcome::unfinished) {
    finished_games_.push_back({replay_id_, match.round_number(), end.winner, room_->standings.match_number()});
  } else if (!recording.anything_moved()) {
    return;
  }
  const auto score = match.settings().mode->solo ? std::optional(last_score_) : std::nullopt;
  Replay replay = std::move(recording).finish(match.tick(), end, score);
  // A round of quick play belongs to all who were in it, and not to whoever came first.
  if (charged_address_ && (match.settings().hosted || match.settings().mode->solo))
    replay.owner = charged_address_->tag();
  room_->services.outbox.save_replay(std::move(replay));
}

}  // namespace snake

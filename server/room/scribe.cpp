#include "server/room/scribe.hpp"

#include "server/room/codes.hpp"

namespace snake {

void Scribe::charge_to(const Visitor& visitor) {
  if (!payer_) payer_ = visitor;
}

void Scribe::after_tick(const News& news, Match& match, Feed& feed, Roster& roster) {
  count_lives(match, roster);
  if (news.game_began) {
    replay_id_ = new_replay_id(directory_->usher().node());
    recording_.emplace(replay_id_, match, directory_->recording_kib(), payer_.value_or(Visitor()),
                       directory_->limits());
  }
  if (recording_) recording_->add_tick(feed, match.board());
  if (news.game_end) finish(match, *news.game_end);
}

void Scribe::count_lives(Match& match, Roster& roster) {
  for (Life& life : match.take_ended_lives()) {
    last_score_ = life.score;
    if (charter_->settings.hosted || life.profile.bot) continue;
    const Member* member = roster.find(life.id);
    outbox_->keep(Score{.mode = std::string(charter_->settings.mode->name),
                        .name = std::move(life.profile.name),
                        .score = life.score,
                        .replay = replay_id_},
                  member != nullptr ? member->client : std::nullopt, match.tick());
  }
}

void Scribe::close(Match& match, Roster& roster) {
  match.end_lives();
  count_lives(match, roster);
  finish(match, {Ending::unfinished});
}

void Scribe::finish(const Match& match, const GameEnd& end) {
  if (!recording_) return;
  Recording recording = *std::move(recording_);
  recording_.reset();
  if (end.outcome != Ending::unfinished) {
    games_.push_back({replay_id_, match.round() ? std::optional(match.round()->number) : std::nullopt, end.winner});
  } else if (!recording.anything_moved()) {
    return;
  }
  const bool solo = charter_->settings.mode->solo;
  outbox_->keep(std::move(recording).finish(match.tick(), end, solo ? std::optional(last_score_) : std::nullopt));
}

}  // namespace snake

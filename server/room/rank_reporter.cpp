#include "server/room/rank_reporter.hpp"

#include <utility>

#include "server/match/mode.hpp"

namespace snake {

void RankReporter::save(PlayerId id, Score score) {
  const SavedLife life{id, room_->match.tick(), score};
  if (room_->settings().mode->round_based) lives_in_round_.push_back(life);
  room_->services.outbox.save_score(std::move(score),
                                    [weak = weak_from_this(), life](const std::optional<Ranks>& ranks) {
                                      const auto self = weak.lock();
                                      if (self && ranks) self->report(life, *ranks);
                                      if (self && !ranks) self->report_refusal(life);
                                    });
}

void RankReporter::on_game_end() {
  for (const SavedLife& life : std::exchange(lives_in_round_, {})) {
    room_->services.outbox.read_ranks(life.score, [weak = weak_from_this(), life](const std::optional<Ranks>& ranks) {
      if (const auto self = weak.lock(); self && ranks) self->report_if_changed(life, *ranks);
    });
  }
}

void RankReporter::report(const SavedLife& life, Ranks ranks) {
  Member* member = room_->roster.find(life.id);
  if (member == nullptr) return;
  // A snake that never ate has set no record, even on an empty leaderboard.
  if (life.score.score <= room_->settings().mode->start_length) ranks.day.record = ranks.all.record = false;
  member->rank = {life.tick, life.score.score, ranks};
  if (member->client)
    room_->services.outbox.send_unhurried(*member->client, ranked_message(life.tick, life.score.score, ranks));
}

void RankReporter::report_refusal(const SavedLife& life) {
  was_refused_ = true;
  if (const Member* member = room_->roster.find(life.id)) room_->send(*member, limited_message(Limited::score));
}

void RankReporter::report_if_changed(const SavedLife& life, Ranks ranks) {
  const Member* member = room_->roster.find(life.id);
  if (member == nullptr || !member->rank || member->rank->tick != life.tick) return;
  const Ranks& earlier = member->rank->ranks;
  ranks.day.record = earlier.day.record && ranks.day.best == earlier.day.best;
  ranks.all.record = earlier.all.record && ranks.all.best == earlier.all.best;
  if (ranks != earlier) report(life, ranks);
}

}  // namespace snake

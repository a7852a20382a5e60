#include "server/match/standings.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "common/protocol/limits.hpp"

namespace snake {

void Standings::restore(const StandingsRecord& record, const ProfileFor& profile_for) {
  round_number_ = record.round_number;
  earlier_rounds_ = record.earlier_rounds;
  voided_round_ = record.voided_round;
  match_number_ = record.match_number;
  last_winner_ = record.last_winner;
  last_match_ = record.last_match;
  for (const TeamStanding& row : record.teams) teams_[row.team] = row;
  for (const Standing& row : record.rows) {
    rows_[row.id] = {profile_for(row), row.wins,      row.kills,  row.rounds,      row.timeouts,
                     row.gone,         row.house_bot, row.points, row.profile.team};
  }
  update_listed();
}

StandingsRecord Standings::record() const {
  StandingsRecord record{round_number_, voided_round_, table(), match_number_, {}, last_winner_, last_match_};
  record.earlier_rounds = earlier_rounds_;
  if (!teams_.empty()) record.teams = team_table(teams_.rbegin()->first);
  if (round_is_open_) record.voided_round = record.round_number--;
  for (Standing& row : record.rows) {
    row.rounds = rows_.at(row.id).rounds;
    row.timeouts = rows_.at(row.id).timeouts;
    row.gone = row.gone || !row.house_bot;
  }
  return record;
}

void Standings::begin_match() {
  Standings next(gone_rows_, order_);
  next.match_number_ = match_number_ + (round_number_ > 0 ? 1 : 0);
  next.last_match_ = std::move(last_match_);
  next.earlier_rounds_ = rounds_in_all_matches();
  *this = std::move(next);
}

int Standings::most_wins() const {
  int most = 0;
  for (const auto& [team, row] : teams_) most = std::max(most, row.wins);
  if (!teams_.empty()) return most;
  for (const auto& [id, row] : rows_) {
    if (id != others_id) most = std::max(most, row.wins);
  }
  return most;
}

void Standings::open_round() {
  ++round_number_;
  round_is_open_ = true;
  voided_round_.reset();
}

void Standings::cancel_round() {
  --round_number_;
  round_is_open_ = false;
}

void Standings::close_round(const std::optional<Winner>& winner, std::span<const RoundScore> scores) {
  round_is_open_ = false;
  last_winner_ = winner;
  for (const RoundScore& score : scores) {
    Row& row = rows_.at(score.id);
    if (winner && (winner->id == score.id || are_teammates(winner->team, score.team))) ++row.wins;
    row.points += score.points;
    row.kills += score.kills;
    if (score.team == no_team) continue;
    TeamStanding& team = teams_[score.team];
    team.team = score.team;
    team.points += score.points;
    team.kills += score.kills;
  }
  if (winner && winner->team != no_team) ++teams_.at(winner->team).wins;
  for (auto& [id, row] : rows_) {
    if (std::exchange(row.playing, false)) ++row.rounds;
    row.timeouts += std::exchange(row.open_timeouts, 0);
  }
  update_listed();
}

void Standings::enter_lineup(std::span<const Player* const> players) {
  for (auto& [id, row] : rows_) row.gone = row.gone || row.house_bot;
  for (const Player* player : players) {
    Row& row = rows_[player->id];
    row.profile = player->profile;
    if (row.rounds == 0) row.team = player->profile->team;
    row.house_bot = player->house_bot;
    row.gone = false;
  }
  update_listed();
}

void Standings::mark_playing(PlayerId id) {
  Row& row = rows_.at(id);
  row.playing = true;
  row.team = row.profile->team;
}

void Standings::mark_gone(PlayerId id) {
  const auto found = rows_.find(id);
  if (found == rows_.end()) return;
  found->second.gone = true;
  if (!found->second.profile) rows_.erase(found);
}

void Standings::mark_back(PlayerId id) {
  if (const auto found = rows_.find(id); found != rows_.end()) found->second.gone = false;
}

void Standings::prune() {
  if (gone_rows_ == GoneRows::dropped) {
    if (std::erase_if(rows_, [](const auto& each) { return each.second.gone; }) > 0) update_listed();
    return;
  }
  const std::vector<PlayerId> ids = ranking(rows_.size());
  std::size_t listed = ids.size();
  for (auto lowest = ids.rbegin(); lowest != ids.rend() && listed > max_listed_standings; ++lowest) {
    if (*lowest == others_id || !rows_.at(*lowest).gone) continue;
    if (contains(others_id)) --listed;
    add_to_others(*lowest);
  }
  update_listed();
}

void Standings::update_listed() { listed_ = ranking(max_listed_standings); }

void Standings::add_to_others(PlayerId id) {
  const Row row = rows_.extract(id).mapped();
  Row& others = rows_[others_id];
  if (!others.profile) others = {.profile = std::make_shared<const Profile>(Profile{"Others"}), .gone = true};
  others.wins += row.wins;
  others.points += row.points;
  others.kills += row.kills;
  others.rounds += row.rounds;
  others.timeouts += row.timeouts;
}

std::optional<Player> Standings::spare_house_bot(Team team, const std::function<bool(PlayerId)>& available) const {
  for (const auto& [id, row] : rows_) {
    if (row.house_bot && row.profile->team == team && available(id))
      return Player{.id = id, .house_bot = true, .profile = row.profile};
  }
  return std::nullopt;
}

std::vector<PlayerId> Standings::ranking(std::size_t max_rows) const {
  // The row of the others is last, however many wins it has.
  std::vector<std::tuple<bool, int, int, int, PlayerId>> order;
  for (const auto& [id, row] : rows_) {
    const auto [first, second] =
        order_ == Order::by_wins ? std::pair(row.wins, row.points) : std::pair(row.points, row.wins);
    if (row.profile) order.emplace_back(id == others_id, -first, -second, -row.kills, id);
  }
  std::vector<PlayerId> ids(std::min(order.size(), max_rows));
  std::ranges::partial_sort(order, order.begin() + std::ssize(ids));
  for (std::size_t i = 0; i < ids.size(); ++i) ids[i] = std::get<4>(order[i]);
  return ids;
}

std::vector<Standing> Standings::table() const {
  std::vector<Standing> table;
  for (const PlayerId id : listed_) {
    const Row& row = rows_.at(id);
    const int rounds = row.rounds + (row.playing ? 1 : 0);
    table.push_back({id, *row.profile, row.wins, row.kills, rounds, row.timeouts + row.open_timeouts, row.gone,
                     row.house_bot, row.points});
    table.back().profile.team = row.team;
  }
  return table;
}

std::vector<TeamStanding> Standings::team_table(int teams) const {
  std::vector<TeamStanding> table;
  for (Team team = 1; team <= teams; ++team)
    table.push_back(teams_.contains(team) ? teams_.at(team) : TeamStanding{team});
  std::ranges::sort(table, {},
                    [](const TeamStanding& row) { return std::tuple(-row.wins, -row.points, -row.kills, row.team); });
  return table;
}

}  // namespace snake

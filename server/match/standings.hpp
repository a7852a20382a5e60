#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "common/protocol/server_messages.hpp"
#include "server/match/player.hpp"

namespace snake {

/// The final table of a match.
struct FinishedMatch {
  int number = 1;
  std::vector<Standing> rows;
  std::vector<TeamStanding> teams;

  bool operator==(const FinishedMatch&) const = default;
};

/// The standings as they would be if everyone left now. A round in progress is not part of them.
struct StandingsRecord {
  int round_number = 0;
  std::optional<int> voided_round;
  std::vector<Standing> rows;
  int match_number = 1;
  std::vector<TeamStanding> teams;
  std::optional<Winner> last_winner;
  std::optional<FinishedMatch> last_match;  ///< The last match before this one that was played to its end.
  int earlier_rounds = 0;                   ///< The rounds of all the matches before this one.

  bool operator==(const StandingsRecord&) const = default;
};

/// What one player earned in a round.
struct RoundScore {
  PlayerId id = 0;
  Team team = no_team;
  int points = 0;
  int kills = 0;
};

/// A room's round number, and each player's results over its rounds. The room owns it, so it can outlast a match.
class Standings {
 public:
  /// What happens to the row of a player who has left.
  enum class GoneRows : std::uint8_t { dropped, kept };
  /// What decides a row's place before anything else does.
  enum class Order : std::uint8_t { by_wins, by_points };
  using ProfileFor = std::function<std::shared_ptr<const Profile>(const Standing&)>;

  /// The id of the row that adds up the players for whom the table has no room.
  static constexpr PlayerId others_id = 0;

  explicit Standings(GoneRows gone_rows = GoneRows::dropped, Order order = Order::by_wins)
      : gone_rows_(gone_rows), order_(order) {}
  void restore(const StandingsRecord& record, const ProfileFor& profile_for);
  StandingsRecord record() const;

  int match_number() const { return match_number_; }
  /// Starts afresh for the next match, unless no round has been played in this one.
  void begin_match();
  /// Keeps the table as that of the last finished match. Call this before the match after it begins.
  void keep_as_last_match(int teams) { last_match_ = {match_number_, table(), team_table(teams)}; }
  /// The most rounds that a team has won or, without teams, a player.
  int most_wins() const;
  /// Who won the last round that was played to its end.
  const std::optional<Winner>& last_winner() const { return last_winner_; }

  /// The number of the round in progress, or else of the last one. It is 0 before the first.
  int round_number() const { return round_number_; }
  /// The same, but counted on through rematches.
  int rounds_in_all_matches() const { return earlier_rounds_ + round_number_; }
  /// The number of a round that was cut short, until the next one opens.
  std::optional<int> voided_round() const { return voided_round_; }
  void open_round();
  /// Takes back a round that was called off during its countdown.
  void cancel_round();
  /// Counts the open round for those who were marked as playing. Each member of a winning team gets a win.
  void close_round(const std::optional<Winner>& winner, std::span<const RoundScore> scores);

  /// Gives each of these players a row. Any house bot that is not among them is marked as gone.
  void enter_lineup(std::span<const Player* const> players);
  void mark_playing(PlayerId id);
  void count_timeout(PlayerId id) { ++(round_is_open_ ? rows_[id].open_timeouts : rows_[id].timeouts); }
  void mark_gone(PlayerId id);
  void mark_back(PlayerId id);
  /// Drops the rows of those who are gone or, if those are kept, adds up as many as the table has no room for. Until
  /// this is called, a player who has left can still be given the kills of the open round.
  void prune();

  bool contains(PlayerId id) const { return rows_.contains(id); }
  /// A house bot of the team that has a row and is `available`, so that it can play again under its old id and name.
  std::optional<Player> spare_house_bot(Team team, const std::function<bool(PlayerId)>& available) const;
  /// The best rows first, up to `max_listed_standings`.
  std::vector<Standing> table() const;
  /// A row for each of this many teams, best first.
  std::vector<TeamStanding> team_table(int teams) const;

 private:
  struct Row {
    std::shared_ptr<const Profile> profile;  ///< Null until the player has been in a lineup.
    int wins = 0;
    int kills = 0;
    int rounds = 0;
    int timeouts = 0;
    bool gone = false;
    bool house_bot = false;
    int points = 0;
    Team team = no_team;    ///< The team that they last played for. Their profile has the one for the next round.
    bool playing = false;   ///< They are in the open round, which `rounds` does not count yet.
    int open_timeouts = 0;  ///< Those of the open round, which `timeouts` does not count yet.
  };

  /// The ids of the rows that have a profile, best first, up to `max_rows`.
  std::vector<PlayerId> ranking(std::size_t max_rows) const;
  /// Call this after changing the results, or which rows have a profile.
  void update_listed();
  void add_to_others(PlayerId id);

  GoneRows gone_rows_;
  Order order_;
  int round_number_ = 0;
  int earlier_rounds_ = 0;
  bool round_is_open_ = false;
  std::optional<int> voided_round_;
  std::map<PlayerId, Row> rows_;
  std::vector<PlayerId>
      listed_;  // The rows of `table`. Every join asks for that, so it must not rank a huge room anew.
  int match_number_ = 1;
  std::map<Team, TeamStanding> teams_;  // The teams that have played.
  std::optional<Winner> last_winner_;
  std::optional<FinishedMatch> last_match_;
};

}  // namespace snake

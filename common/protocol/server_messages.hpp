#pragma once

#include <chrono>
#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/game/step.hpp"
#include "common/json/json_string.hpp"
#include "common/protocol/errors.hpp"
#include "common/protocol/game_enums.hpp"
#include "common/protocol/profile.hpp"

namespace snake {

// These write the messages that the server sends now and then. The messages of every tick are written in server/feed.

/// A room's settings, as clients are told them.
struct Rules {
  std::string_view mode;
  Grid grid;
  std::chrono::milliseconds tick{};
  int bots = 0;
  int max_players = 0;
  bool boost = false;
  bool solo = false;
  bool round_based = false;
  BotLevel bot_level = BotLevel::normal;
  bool lockstep = false;
  std::optional<int> rounds;
  std::optional<int> wins;
  int teams = 0;
  std::string map_name;               ///< It is empty if the map is drawn, or goes without saying.
  std::vector<std::string> map_rows;  ///< Only a drawn map has them.
  std::vector<Rect> obstacles;
  std::optional<bool> powerups;  ///< Nothing stands for false, in a mode that has none by default.
  std::optional<int> round_ticks;
  int min_players = 0;
  bool record = true;
  bool contest = false;
  std::chrono::milliseconds pace{};

  friend bool operator==(const Rules&, const Rules&) = default;
};

/// How far a life has got, or got before it ended.
struct LifeStats {
  int score = 0;
  int ticks = 0;  ///< How many ticks the snake was moving.
};

struct Welcome {
  PlayerId id = 0;
  std::string_view name;
  bool name_generated = false;
  std::string_view room;
  std::string_view resume;
  bool spectator = false;
  bool hosted = false;
  Tick tick = 0;
  Rules rules;
  std::optional<LifeStats> life;
  std::optional<Tick> wait_ticks;  ///< Only for a client that has asked for `wait_for_turn`.
};

struct DeathEvent {
  PlayerId id = 0;
  std::string name;
  Tick tick = 0;
  Cell at;
  Cause cause = Cause::wall;
  std::optional<PlayerId> by;
  std::string by_name;
  LifeStats life;
  bool by_teammate = false;
};

struct Standing {
  PlayerId id = 0;
  Profile profile;
  int wins = 0;
  int kills = 0;
  int rounds = 0;
  int timeouts = 0;
  bool gone = false;
  bool house_bot = false;
  int points = 0;

  bool operator==(const Standing&) const = default;
};

struct TeamStanding {
  Team team = no_team;
  int wins = 0;
  int points = 0;
  int kills = 0;

  bool operator==(const TeamStanding&) const = default;
};

/// Who won a round. If a team did, this names its longest survivor.
struct Winner {
  PlayerId id = 0;
  std::string name;
  Team team = no_team;

  bool operator==(const Winner&) const = default;
};

enum class Phase : std::uint8_t { lobby, countdown, playing, result };
template <>
inline constexpr auto enum_names<Phase> = std::to_array<std::string_view>({"lobby", "countdown", "playing", "result"});

struct Round {
  Phase phase = Phase::lobby;
  int number = 0;
  std::optional<Tick> until;
  std::optional<Winner> winner;
  bool last = false;                  ///< The room's last round is over.
  std::optional<int> voided;          ///< In a lobby, the number of a round that was cut short.
  int match = 1;                      ///< This rises whenever the standings start afresh.
  std::optional<Winner> last_winner;  ///< In a lobby, who won the round before.
  std::vector<TeamStanding> teams;
};

/// Where a name stands on one leaderboard after a life has ended.
struct Rank {
  int rank = 0;
  int best = 0;
  bool record = false;  ///< The life that has just ended set `best`.

  friend bool operator==(const Rank&, const Rank&) = default;
};

struct Ranks {
  Rank day;
  Rank all;

  friend bool operator==(const Ranks&, const Ranks&) = default;
};

/// One entry in the list of public rooms.
struct PublicRoom {
  std::string code;
  std::string mode;
  int players = 0;
  int max_players = 0;
  std::string host;  ///< The host's name. It is empty if the room has no host.
  int teams = 0;
};

/// One entry in a `roster` message.
struct RosterEntry {
  PlayerId id = 0;
  const Profile* profile = nullptr;
  bool away = false;
  bool idle = false;
  bool maker = false;
  bool screen = false;
  int others = 0;  ///< For someone who was removed, how many more were removed with them.
};

struct RosterMessage {
  std::optional<PlayerId> host;
  bool host_idle = false;
  bool locked = false;
  bool listed = false;
  bool seat_held = false;  ///< A seat is held for the maker.
  std::vector<RosterEntry> players;
  std::vector<RosterEntry> spectators;
  std::vector<RosterEntry> removed;
};

nlohmann::ordered_json rules_json(const Rules& rules);
std::string rules_text(const Rules& rules);
nlohmann::ordered_json standings_json(std::span<const Standing> standings);
nlohmann::ordered_json team_standings_json(std::span<const TeamStanding> teams);
nlohmann::ordered_json rooms_json(std::span<const PublicRoom> rooms);
nlohmann::ordered_json winner_json(const std::optional<Winner>& winner);

std::string welcome_message(const Welcome& welcome);
// `replay` is the id of the game's replay, or empty.
std::string died_message(const DeathEvent& death, std::string_view replay);
std::string won_message(Tick tick, LifeStats life, std::string_view replay);
std::string round_message(const Round& round, std::span<const Standing> standings, std::string_view replay);
std::string ranked_message(Tick tick, int score, const Ranks& ranks);
std::string roster_message(const RosterMessage& roster);
std::string reaction_message(PlayerId id, std::string_view name, Emote emote);
std::string pong_message(std::string_view t, Tick tick, std::chrono::duration<double, std::milli> since_tick,
                         bool unhurried = false);
std::string error_message(const Refusal& refusal);

/// Why the server has changed a player's name.
enum class RenameReason : std::uint8_t { blocked, admin };
template <>
inline constexpr auto enum_names<RenameReason> = std::to_array<std::string_view>({"blocked", "admin"});
std::string renamed_message(std::string_view name, RenameReason reason);
/// An empty text takes the notice down.
std::string notice_message(std::string_view text);

/// What a client has to do without, because its address has used more than its share.
enum class Limited : std::uint8_t { updates, score, replay };
template <>
inline constexpr auto enum_names<Limited> = std::to_array<std::string_view>({"updates", "score", "replay"});
std::string limited_message(Limited what);
inline constexpr std::string_view stopping_message = R"({"type":"stopping"})";
inline constexpr std::string_view waiting_message = R"({"type":"waiting"})";
inline constexpr std::string_view sitting_out_message = R"({"type":"sitting_out"})";
inline constexpr std::string_view unseated_message = R"({"type":"unseated"})";

/// Writes the JSON fields that name a snake or a leader, without the braces.
std::string label_fields(PlayerId id, const Profile& profile);

}  // namespace snake

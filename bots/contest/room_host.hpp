#pragma once

#include <nlohmann/json_fwd.hpp>
#include <set>
#include <string>
#include <vector>

#include "bots/contest/standings.hpp"
#include "bots/net/websocket_client.hpp"

namespace snake::bots {

/// The contest's own connection to its room, as a host who only watches. It follows the room while the loop runs.
class RoomHost {
 public:
  /// Returns once it has joined. This and the methods below throw std::runtime_error if the server fails or refuses.
  RoomHost(EventLoop& loop, ServerUrl room, const std::string& host_token);

  /// Takes a seat and leaves it for whoever brings the key. Ids follow the order of these calls, so the games do not
  /// depend on which entrant starts fastest.
  PlayerId reserve_seat(const std::string& name, const std::string& key);
  /// Lets the rounds go on without a player who is not connected. Until a round is over, it refuses to excuse the last
  /// player, because the server would at once play rounds in which nobody steers.
  void excuse(PlayerId id);
  void check_connection() const;
  bool is_closed() const { return !failure_.empty(); }

  bool is_connected(PlayerId id) const { return connected_.contains(id); }
  /// An excuse ends when the player connects, however briefly.
  bool is_excused(PlayerId id) const { return excused_.contains(id); }
  /// Whether anyone has connected to the seat since it was reserved.
  bool has_ever_joined(PlayerId id) const { return ever_joined_.contains(id); }
  bool has_audience() const { return has_audience_; }
  bool is_finished() const { return finished_; }
  const std::vector<PlayedRound>& rounds() const { return rounds_; }
  /// The standings after the last finished round.
  const std::vector<StandingsRow>& standings() const { return standings_; }

 private:
  void on_message(std::string_view text);
  void on_roster(const nlohmann::json& message);
  void on_round(const nlohmann::json& message);

  EventLoop* loop_;
  ServerUrl room_;
  std::string failure_;
  bool joined_ = false;
  std::set<PlayerId> seated_;
  std::set<PlayerId> connected_;
  std::set<PlayerId> excused_;
  std::set<PlayerId> ever_joined_;
  bool has_audience_ = false;
  bool finished_ = false;
  std::vector<PlayedRound> rounds_;
  std::vector<StandingsRow> standings_;
  WebSocketClient websocket_;
};

}  // namespace snake::bots

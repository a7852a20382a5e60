#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>

#include "common/protocol/limits.hpp"

namespace snake {

/// Every limit in the server, with its default. docs/reference/limits.md describes those that a user can meet.
struct Limits {
  // What one client may send.
  std::size_t message_bytes = 1024;
  /// In a hosted room, `configure` must hold every setting and any map that fits in `http_body_bytes`.
  std::size_t hosted_message_bytes = std::size_t{5} * 1024;
  int ticks_ahead = 20;  ///< How far past the room's tick a command may be stamped.
  int messages_per_second = 30;
  int messages_per_tick = 2;  ///< These are allowed in addition to `messages_per_second`.
  int message_burst = 60;
  /// A client that answers each update with a turn may be this far behind, and still catch up at once.
  std::chrono::minutes answer_backlog{5};
  /// When this many commands wait for one worker, the clients that have no rate limit are made to wait.
  std::size_t unread_commands = 10'000;
  /// How often a socket may be read in half a second. It is enough for a kibibyte that comes a byte at a time.
  int reads_per_check = 1100;

  // Connections and requests.
  int connections = 20'000;
  int connections_per_address = 128;
  int http_sockets = 4096;
  int http_sockets_per_address = 256;
  int requests_per_second = 50;  ///< This is for each address.
  int request_burst = 1000;
  std::size_t http_header_bytes = std::size_t{16} * 1024;
  std::size_t http_body_bytes = std::size_t{4} * 1024;
  std::chrono::seconds request_timeout{5};
  std::chrono::seconds join_timeout{30};
  std::chrono::seconds silence_timeout{20};
  std::chrono::seconds close_timeout{2};
  /// A connection that is over a limit has this long to show that a seat is kept for it.
  std::chrono::seconds over_limit_timeout{2};

  // The heartbeat, which a client may promise every 500 ms.
  std::chrono::milliseconds heartbeat_timeout{900};
  std::chrono::milliseconds heartbeat_recovery{500};  ///< After a silence, turns are dropped for this long.
  std::chrono::seconds stale_command{1};              ///< A turn whose stamp is older than this is dropped too.

  // The bytes that one address is sent.
  int update_bytes_per_check = 12 << 10;  ///< Each connection is sure of this much in half a second.
  int update_kib_per_second = 1 << 10;    ///< The connections of one address share this much more.
  int update_kib_burst = 4 << 10;
  int response_kib_per_second = 1 << 10;
  int response_kib_burst = 128 << 10;

  // Clients that read slowly.
  int unsent_kernel_bytes = 128 * 1024;
  int waiting_messages = 64;
  std::chrono::seconds write_timeout{5};
  std::size_t min_bytes_per_second = 50'000;  ///< A long HTTP response also gets the time that it needs at this rate.

  // Rooms.
  std::chrono::seconds seat_kept{30};
  std::size_t hosted_rooms = default_max_hosted_rooms;
  std::chrono::hours empty_room_kept{24};
  int hosted_spectators = 64;
  int screens = 4;                   ///< How many of a room's spectators may be big screens.
  int extra_makers = 4;              ///< A room's maker may have this many connections beyond the limit on spectators.
  std::size_t former_members = 256;  ///< How many who have left a hosted room it remembers.
  std::chrono::seconds idle_seat{30};  ///< In quick play, an idle player loses their seat after this long.
  std::chrono::seconds idle_host{60};
  int house_bots = 8192;
  int house_bots_per_address = 256;
  int hard_bot_weight = 5;  ///< A hard bot counts as this many, because it takes that much more CPU.
  SettingsBounds hosted_settings = hosted_room_bounds;
  SettingsBounds flag_settings{.side = 4096, .players = 100'000, .bots = 10'000, .min_tick_ms = 10};
  int room_tries_per_minute = 30;  ///< How many rooms one public address may make, and wrong codes try, together.
  std::size_t listed_rooms = 100;
  std::chrono::seconds new_room_listed{60};  ///< A public room that nobody has entered yet is listed for this long.
  std::size_t qr_page_bytes = 200;

  // Scores and replays.
  std::size_t recording_bytes = std::size_t{8} << 20;  ///< This is for the text of one game.
  int recording_kib = 512 << 10;                       ///< This is for all the games in progress together.
  int recording_kib_per_address = 64 << 10;
  // These limit the one-player games that are recorded, for one room and then for one address.
  std::chrono::seconds recorded_game_interval{2};
  int recorded_game_burst_per_room = 20;
  int recorded_games_per_second = 64;
  int recorded_game_burst = 256;
  std::chrono::seconds recording_block{60};  ///< How long the rate must then be kept to.
  // These limit the new names that enter one mode's leaderboards within the window.
  int new_names_per_player = 10;
  int new_names_per_address = 400;
  std::chrono::minutes new_names_window{10};
  int places_kept_of_flood = 3;
  std::size_t listed_games = max_listed_games;
  int listed_scores = 100;
  int names_per_leaderboard = 2'000'000;
  std::int64_t store_bytes = std::int64_t{1} << 30;
  std::size_t waiting_scores = 100'000;
  std::size_t waiting_rooms = 1'000'000;
  std::size_t waiting_replay_bytes = std::size_t{64} << 20;
  std::chrono::milliseconds store_close_timeout{3000};
  std::chrono::seconds data_directory_wait{5};  ///< How long a server waits for the one before it to finish stopping.
  int store_reads = 256;
  int store_reads_per_address = 32;
  int outgoing_replay_kib = 256 << 10;
  int outgoing_replay_kib_per_address = 32 << 10;

  // The admin's API.
  int wrong_tokens_per_minute = 30;  ///< This is for each address.
  std::chrono::minutes longest_ban = std::chrono::days(365);
  std::size_t notice_bytes = 300;
  std::chrono::seconds usual_notice{300};
  std::chrono::seconds longest_notice = std::chrono::days(1);

  // Clusters.
  std::size_t nodes = 256;     ///< This includes the nodes that have stopped, while their scores are still in Redis.
  int gathered_players = 200;  ///< Nodes with fewer players than this gather their quick play on one of them.
  std::chrono::milliseconds redis_timeout{500};
  std::chrono::milliseconds status_kept{3000};
  std::chrono::seconds scores_kept = std::chrono::hours(24);
  std::chrono::seconds drain_time{600};

  // Overload. A worker is checked twice a second, and is strained if it was busier or later than these two allow.
  int busy_percent = 85;
  std::chrono::milliseconds lateness{50};
  int overloaded_checks = 3;      ///< After this many strained checks, newcomers are turned away.
  std::chrono::seconds stall{5};  ///< A worker that misses its checks for this long fails the health check.
};

inline constexpr Limits default_limits;

}  // namespace snake

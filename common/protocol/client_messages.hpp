#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "common/game/controls.hpp"
#include "common/protocol/game_enums.hpp"
#include "common/protocol/profile.hpp"

namespace snake {

enum class FeedKind : std::uint8_t { full, delta };
template <>
inline constexpr auto enum_names<FeedKind> = std::to_array<std::string_view>({"full", "delta"});

// Names in these messages are already clean, and may be empty. Room codes are in upper case.

struct Join {
  std::string name;
  std::optional<Skin> skin;
  std::optional<std::string> room;
  std::optional<std::string> mode;
  FeedKind feed = FeedKind::full;
  bool spectate = false;
  bool bot = false;
  std::string host;
  std::optional<std::string> resume;
  std::string key;  ///< This is empty if the client gave none.
  bool heartbeat = false;
  bool whole_board = false;
  bool screen = false;         ///< A display that nobody sits at. It watches the whole board, and the room names it.
  bool await_rematch = false;  ///< A newcomer wants to get in even if the room's match is over.
  bool wait_for_turn = false;

  bool wants_seat() const { return !resume && !spectate; }
};

struct Turn {
  Direction dir = Direction::up;
  TickStep due;
  Seq seq = 0;
};

struct Boost {
  bool on = false;
  TickStep due;
  Seq seq = 0;
};

struct Spawn {
  std::optional<std::string> name;
  std::optional<Skin> skin;
};

struct Watch {
  std::optional<PlayerId> id;
};

struct Pause {};

struct Start {};

struct Remove {
  PlayerId id = 0;
  bool same_address = false;  ///< Everyone else at that member's address is removed too.
};

/// The host tells a contest not to wait for a player who is away.
struct Excuse {
  PlayerId id = 0;
};

struct Readmit {
  PlayerId id = 0;
};

struct Configure {
  std::string text;  ///< The whole message. Only the room can read it, because it changes the room's present settings.
};

struct Rematch {};

struct Lock {
  bool on = false;
};

struct HandOver {
  PlayerId id = 0;
};

struct Spectate {};

struct ChangeProfile {
  std::optional<std::string> name;
  std::optional<Skin> skin;
};

struct ChooseTeam {
  std::optional<Team> team;    ///< By default it is the smallest.
  std::optional<PlayerId> id;  ///< By default it is the sender.
};

struct React {
  Emote emote = Emote::clap;
};

struct Ping {
  std::string t;           ///< A number, as JSON text, so that it goes back as it came.
  bool unhurried = false;  ///< The pong may wait for the next update.
};

using ClientMessage = std::variant<Join, Turn, Boost, Spawn, Watch, Pause, Start, Remove, Readmit, Configure, Rematch,
                                   Lock, HandOver, Spectate, ChangeProfile, ChooseTeam, React, Ping, Excuse>;

/// Throws BadInput unless the text may be a player's key.
void check_key(std::string_view key);

/// Throws BadInput.
ClientMessage parse_client_message(std::string_view text);

/// Converts a room code as a person typed it to the form that the server uses.
std::string clean_room_code(std::string_view typed);

}  // namespace snake

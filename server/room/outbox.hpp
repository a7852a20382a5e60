#pragma once

#include <functional>
#include <string_view>

#include "common/protocol/errors.hpp"
#include "server/feed/feed.hpp"
#include "server/room/command.hpp"
#include "server/store/records.hpp"

namespace snake {

/// Takes everything that leaves a room. In the server it goes to sockets and the store, and in tests it goes to lists.
/// No call leads straight back into a room, and a message for a client that has gone is dropped.
class Outbox {
 public:
  virtual ~Outbox() = default;

  virtual void send(ClientId client, std::string_view message) = 0;
  /// The message may wait for the client's next update, though for no more than half a second.
  virtual void send_unhurried(ClientId client, std::string_view message) { send(client, message); }
  virtual void send_error(ClientId client, const Refusal& refusal) = 0;
  /// A client that lags misses updates, and sends `Refresh` when it has caught up. If an update is skipped for any
  /// other reason, this returns false, and the next one must hold the client's whole view.
  virtual bool send_update(ClientId client, const Update& update) = 0;

  // Each `join` that reaches a room is answered with one of these.
  virtual void accept_join(ClientId client, std::string_view welcome) = 0;
  virtual void refuse_join(ClientId client, const Refusal& refusal) = 0;

  virtual void close(ClientId client, CloseCode code) = 0;

  // These two call `on_ranked` later, on the room's thread, unless the store fails.
  // It gets no ranks if the store refused the score's name.
  using OnRanked = std::function<void(const std::optional<Ranks>&)>;
  virtual void save_score(Score score, OnRanked on_ranked) = 0;
  /// Finds the ranks that the score's name has, once the scores before this call are saved.
  virtual void read_ranks(Score score, OnRanked on_ranked) = 0;

  virtual void save_replay(Replay replay) = 0;

  /// Counts a life that a player has ended, for the metrics.
  virtual void count_game(std::string_view mode) = 0;
};

}  // namespace snake

#pragma once

#include <deque>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "server/room/hall.hpp"
#include "server/room/session.hpp"

namespace snake {

using nlohmann::json;

class Venue;

/// A client of a venue, with all that it has been sent.
class Guest {
 public:
  Guest(Venue& venue, Session session) : venue_(&venue), session_(std::move(session)) {}

  void say(const json& message) { say_text(message.dump()); }
  void say_text(std::string_view text);
  void turn(std::string_view dir) { say({{"type", "turn"}, {"dir", dir}}); }
  void leave();

  /// The newest message of that type, or null.
  json last(std::string_view type) const;
  std::vector<json> all(std::string_view type) const;
  PlayerId id() const { return last("welcome").at("id"); }
  /// As the newest `state` shows it, or null.
  json snake(PlayerId id) const;
  json own() const { return snake(id()); }

  std::vector<std::string> inbox;

 private:
  friend Venue;
  Venue* venue_;
  Session session_;
};

/// The server without sockets, threads or a clock: text goes in, text comes out, and time passes when told to.
class Venue final : public Outbox {
 public:
  /// `flags` are the server's own settings.
  explicit Venue(const json& flags = json::object(), std::uint64_t seed = 1);

  Guest& connect(std::string_view url_room = "");
  Guest& join(json fields = json::object());

  /// Runs the hall to its next deadline, that many times.
  void tick(int times = 1);
  /// Ticks until `done`, and throws if that takes more than `most`.
  void tick_until(const std::function<bool()>& done, int most = 5000);

  Time now;
  Directory directory;
  Hall hall;

 private:
  friend Guest;
  Guest& guest(ClientId client) { return guests_.at(static_cast<std::size_t>(client)); }

  void send(ClientId client, std::string_view message) override;
  void send(ClientId client, const Update& update) override;
  void answer_join(ClientId client, std::string_view message, bool accepted) override;

  std::deque<Guest> guests_;
};

}  // namespace snake

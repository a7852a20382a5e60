#pragma once

#include <deque>
#include <functional>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "bots/net/client.hpp"
#include "tests/server/process.hpp"

namespace snake::test {

using nlohmann::json;

/// A real WebSocket client whose calls block, and throw when patience runs out. It reads only during a call.
class Client {
 public:
  using Condition = std::function<bool(const json&)>;

  /// Returns once the handshake has ended, either way.
  explicit Client(bots::Url url, bots::Socket::Options options = {});

  void send(std::string_view message, bots::Socket::Kind kind = bots::Socket::Kind::text);
  /// Sends a `join` with these fields, follows `moved`, and returns the `welcome` or the `error`.
  json join(json fields = json::object());

  std::string next_text();
  json next() { return json::parse(next_text()); }
  /// Skips to the first message of this type that meets the condition.
  json next(std::string_view type, const Condition& condition = nullptr);
  /// Skips to the next state that holds the player's snake, and returns that snake.
  json next_own_snake();

  /// Until turned on again, not even `send` reads.
  void set_reading(bool on) { socket_->set_reading(on); }
  bool has_ended() const { return ending_.has_value(); }
  bots::Ending wait_for_end();
  /// Closes with 1000, and waits for the server to agree.
  void close() {
    socket_->close();
    wait_for_end();
  }

 private:
  void connect();
  void wait_until(std::string_view what, const std::function<bool()>& done);
  json skip_to(std::string_view what, const Condition& condition);

  bots::Url url_;
  bots::Socket::Options options_;
  bots::Loop loop_;
  std::optional<bots::Socket> socket_;
  bool opened_ = false;
  std::deque<std::string> inbox_;
  std::optional<bots::Ending> ending_;
  json id_;
};

/// A bare TCP connection, for what a well-made client would never do. It answers nothing by itself.
class RawClient {
 public:
  enum class Frame : std::uint8_t { first_part = 0x01, middle_part = 0x00, text = 0x81, binary = 0x82, ping = 0x89 };

  explicit RawClient(const bots::Url& url);
  RawClient(const RawClient&) = delete;
  RawClient& operator=(const RawClient&) = delete;
  ~RawClient();

  /// False if the connection has ended.
  bool send(std::string_view bytes) const;
  /// Returns the handshake's status.
  int upgrade(const bots::Headers& headers = {});
  /// Upgrades, sends a `join` with these fields, and tells whether the answer is a `welcome`.
  bool join(json fields = json::object(), const bots::Headers& headers = {});
  /// Takes the next response's status line.
  int next_status();
  /// Takes the input up to and including `words`, and returns it.
  std::string read_through(std::string_view words);
  /// Reads what has come, without waiting.
  bool has_ended();

  static std::string frame(Frame kind, std::string_view payload = "");

 private:
  bool receive(std::chrono::milliseconds wait);

  int socket_;
  std::string input_;
  bool ended_ = false;
};

/// The header by which a proxy names its client.
inline bots::Headers from(const std::string& addresses) { return {{"X-Forwarded-For", addresses}}; }

/// Null if the state does not hold that snake.
json snake_in(const json& state, const json& id);

}  // namespace snake::test

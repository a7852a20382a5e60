#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "common/game/step.hpp"

namespace snake {

// The server's occasional messages, as text. Those of every tick are written in server/feed.

enum class CloseCode : std::uint16_t { going_away = 1001, binary = 1003 };

/// A wish that was understood and cannot be met. `code` is the protocol's word for why.
struct Refusal : std::runtime_error {
  Refusal(std::string_view why, const std::string& message) : std::runtime_error(message), code(why) {}
  std::string_view code;
};

/// How others see a player.
struct Profile {
  std::string name;
  bool bot = false;
};

struct Rules {
  std::string_view mode;
  Grid grid;
  std::chrono::milliseconds tick{};
};

struct Welcome {
  PlayerId id = 0;
  std::string_view name;
  std::string_view room;
  Tick tick = 0;
  Rules rules;
};

struct Obituary {
  PlayerId id = 0;
  std::string name;
  Tick tick = 0;
  Cell at;
  Cause cause = Cause::wall;
  std::optional<PlayerId> by;
  std::string by_name;
  int score = 0;
};

std::string welcome_message(const Welcome& welcome);
std::string died_message(const Obituary& obituary);
std::string pong_message(std::string_view t, Tick tick, std::chrono::duration<double, std::milli> since_tick);
std::string error_message(std::string_view code, std::string_view message);
inline constexpr std::string_view waiting_message = R"({"type":"waiting"})";

/// `text` as a JSON string, quotes included: safe in a message and in a log line. Bad UTF-8 is replaced.
std::string json_string(std::string_view text);

}  // namespace snake

#pragma once

#include <chrono>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>

namespace snake::bots {

/// The flags that a contest and a trial share, as typed.
struct MatchFlags {
  std::string rounds = "100";
  std::optional<std::string> seed;
  std::optional<std::string> width;
  std::optional<std::string> height;
  std::optional<std::string> tick_ms;
};

// These two throw BadInput.

/// The settings of a lockstep royale room. They always have a seed.
nlohmann::json read_match_settings(const MatchFlags& flags);
/// Reads the value of `--wait`.
std::chrono::seconds read_wait(const std::string& text);

}  // namespace snake::bots

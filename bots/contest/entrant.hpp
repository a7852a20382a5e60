#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "common/game/bot_level.hpp"

namespace snake::bots {

/// Someone who is entered in a contest, as a `--bot` flag describes them.
struct Entrant {
  enum class Kind : std::uint8_t { command, battlesnake, house, remote };

  std::string name;
  Kind kind = Kind::command;
  std::string source;  ///< The command, or the Battlesnake's URL.
  BotLevel level = BotLevel::normal;
};

/// Reads the values of the `--bot` flags. Throws BadInput, also if two names could be mistaken for each other.
std::vector<Entrant> read_entrants(const std::vector<std::string>& flags);

}  // namespace snake::bots

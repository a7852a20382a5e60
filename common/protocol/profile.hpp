#pragma once

#include <optional>
#include <string>

namespace snake {

struct Skin {
  static constexpr int colours = 12;
  static constexpr int patterns = 6;

  int colour = 0;
  int pattern = 0;
};

/// How others see a player.
struct Profile {
  std::string name;
  bool bot = false;
  std::optional<Skin> skin;
};

}  // namespace snake

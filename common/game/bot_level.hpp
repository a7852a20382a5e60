#pragma once

#include <cstdint>

namespace snake {

/// How well house bots play.
enum class BotLevel : std::uint8_t { easy, normal, hard };

}  // namespace snake

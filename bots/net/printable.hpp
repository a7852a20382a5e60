#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "common/protocol/names.hpp"

namespace snake::bots {

/// Makes text from a server or another program safe to print on a terminal. A character that draws nothing, such as an
/// escape, becomes a question mark, and so does a broken one. The text is cut between two characters.
inline std::string printable(std::string_view text, std::size_t max_bytes) {
  std::string line;
  while (!text.empty()) {
    std::size_t size = 1;
    while (size < text.size() && (static_cast<unsigned char>(text[size]) & 0xc0) == 0x80) ++size;
    std::string_view character = text.substr(0, size);
    text.remove_prefix(size);
    if (!is_visible_line(character)) character = character == " " || character == "\t" ? " " : "?";
    if (line.size() + character.size() > max_bytes) break;
    line += character;
  }
  return line;
}

}  // namespace snake::bots

#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace snake {

/// A name fit to show to others: trimmed, without control or direction-changing characters, and cut to the limits
/// between two grapheme clusters. Always valid UTF-8; empty if nothing is left.
std::string clean_name(std::string_view typed);

/// A name such as "Merry Mamba", for house bots and for players who give none.
std::string friendly_name(std::uint64_t number);

}  // namespace snake

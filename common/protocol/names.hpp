#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace snake {

/// A name fit to show to others: trimmed, without control or direction-changing characters, and cut to the limits
/// between two grapheme clusters. Always valid UTF-8; empty if nothing is left.
std::string clean_name(std::string_view typed);

/// What a clean name has in common with those that differ only in letter case, width, spacing or invisible characters.
std::string name_key(const std::string& name);

/// A name such as "Merry Mamba", for house bots and for players who give none.
std::string friendly_name(std::uint64_t number);

}  // namespace snake

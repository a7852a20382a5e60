#include "common/json/flat_object.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <optional>
#include <ranges>

namespace snake {
namespace {

// Each of these takes something from the start of `text`, with the spaces after it.

bool take(std::string_view& text, std::string_view token) {
  if (!text.starts_with(token)) return false;
  text.remove_prefix(token.size());
  while (text.starts_with(' ')) text.remove_prefix(1);
  return true;
}

/// A word is a string of small letters, so it needs neither unescaping nor a check of its UTF-8.
std::optional<std::string_view> take_word(std::string_view& text) {
  if (!text.starts_with('"')) return std::nullopt;
  text.remove_prefix(1);
  const auto is_small_letter = [](char each) { return each >= 'a' && each <= 'z'; };
  const std::string_view word(text.begin(), std::ranges::find_if_not(text, is_small_letter));
  text.remove_prefix(word.size());
  return take(text, "\"") ? std::optional(word) : std::nullopt;
}

std::optional<nlohmann::json> take_value(std::string_view& text) {
  if (text.starts_with('"')) {
    const auto word = take_word(text);
    if (!word) return std::nullopt;
    return nlohmann::json(*word);
  }
  if (take(text, "true")) return true;
  if (take(text, "false")) return false;
  if (take(text, "0")) return 0U;  // JSON allows no digit after a leading zero, but `from_chars` does.
  std::uint64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc()) return std::nullopt;
  take(text, text.substr(0, end - text.data()));
  return number;
}

}  // namespace

bool FlatObject::read(std::string_view text) {
  fields_.clear();
  for (bool more = take(text, "{"); more && fields_.size() < max_fields; more = take(text, ",")) {
    const auto name = take_word(text);
    if (!name || !take(text, ":")) return false;
    auto value = take_value(text);
    if (!value) return false;
    fields_.emplace_back(*name, *std::move(value));
    if (take(text, "}")) return text.empty();
  }
  return false;
}

const nlohmann::json* FlatObject::find(std::string_view name) const {
  for (const auto& [key, value] : fields_ | std::views::reverse) {
    if (key == name) return &value;
  }
  return nullptr;
}

}  // namespace snake

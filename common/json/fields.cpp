#include "common/json/fields.hpp"

#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <cmath>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "common/json/flat_object.hpp"

namespace snake {
namespace {

using nlohmann::json;

template <class Value>
std::optional<Value> typed(const json* value, bool (json::*has_type)() const noexcept, std::string_view name,
                           std::string_view expected) {
  if (value == nullptr) return std::nullopt;
  if (!(value->*has_type)()) throw BadInput(fmt::format("{} must be {}", name, expected));
  return value->get<Value>();
}

}  // namespace

json parse_object(std::string_view text, std::string_view what) {
  json value = json::parse(text, nullptr, false);
  // The parser takes a NUL byte for the end of the text, and would ignore what follows it.
  const bool has_nul = text.find('\0') != std::string_view::npos;
  if (!value.is_object() || has_nul) throw BadInput(fmt::format("{} must be one JSON object", what));
  return value;
}

std::int64_t whole_number(const json& value, std::string_view name, std::int64_t min, std::int64_t max) {
  if (value.is_number()) {
    // The range is checked as a double first, since get<int64_t>() silently casts 1e300 and 2^63.
    const auto rough = value.get<double>();
    if (rough == std::floor(rough) && std::abs(rough) <= static_cast<double>(max_whole_number)) {
      const auto exact = value.get<std::int64_t>();
      if (exact >= min && exact <= max) return exact;
    }
  }
  throw BadInput(fmt::format("{} must be a whole number from {} to {}", name, min, max));
}

std::size_t choose(std::string_view word, std::string_view name, std::span<const std::string_view> choices) {
  auto found = std::ranges::find(choices, word);
  if (found == choices.end()) {
    const std::string trimmed = boost::trim_copy(std::string(word));
    found = std::ranges::find_if(choices, [&](std::string_view choice) { return boost::iequals(choice, trimmed); });
  }
  if (found == choices.end()) throw BadInput(fmt::format("{} must be one of: {}", name, fmt::join(choices, ", ")));
  return found - choices.begin();
}

const json* Fields::find(std::string_view name) const {
  if (flat_object_ != nullptr) return flat_object_->find(name);
  const auto field = object_->find(name);
  return field == object_->end() || field->is_null() ? nullptr : &*field;
}

std::optional<bool> Fields::flag(std::string_view name) const {
  return typed<bool>(find(name), &json::is_boolean, name, "true or false");
}

std::optional<double> Fields::number(std::string_view name) const {
  return typed<double>(find(name), &json::is_number, name, "a number");
}

std::optional<std::int64_t> Fields::whole(std::string_view name, std::int64_t min, std::int64_t max) const {
  const json* value = find(name);
  return value != nullptr ? std::optional(whole_number(*value, name, min, max)) : std::nullopt;
}

std::optional<std::string> Fields::text(std::string_view name) const {
  return typed<std::string>(find(name), &json::is_string, name, "a string");
}

std::optional<std::size_t> Fields::choice(std::string_view name, std::span<const std::string_view> choices) const {
  const json* value = find(name);
  if (value == nullptr) return std::nullopt;
  return choose(value->is_string() ? std::string_view(value->get_ref<const std::string&>()) : "", name, choices);
}

}  // namespace snake

#pragma once

#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "common/json/bad_input.hpp"
#include "common/json/enum_names.hpp"

namespace snake {

class FlatObject;

/// The greatest whole number that every JSON reader holds exactly.
inline constexpr std::int64_t max_whole_number = std::int64_t{1} << 53;

/// Throws BadInput unless `text` is one JSON object. `what` names it in the message.
nlohmann::json parse_object(std::string_view text, std::string_view what);

/// Throws BadInput unless `value` is a whole number in the range. `name` names it in the message.
std::int64_t whole_number(const nlohmann::json& value, std::string_view name, std::int64_t min, std::int64_t max);

/// Returns the index of `word` in `choices`, ignoring letter case and surrounding spaces. Throws BadInput.
std::size_t choose(std::string_view word, std::string_view name, std::span<const std::string_view> choices);

/// Reads the fields of an untrusted JSON object. A field that is absent or null gives nothing; one of the wrong type
/// or range throws BadInput, with a message that never repeats the value.
class Fields {
 public:
  explicit Fields(const nlohmann::json& object) : object_(&object) {}
  /// This takes a pointer because JSON values try to convert to any reference, which fails for an incomplete type.
  explicit Fields(const FlatObject* object) : flat_object_(object) {}

  const nlohmann::json* find(std::string_view name) const;
  std::optional<bool> flag(std::string_view name) const;
  std::optional<double> number(std::string_view name) const;
  std::optional<std::int64_t> whole(std::string_view name, std::int64_t min, std::int64_t max) const;
  std::optional<std::string> text(std::string_view name) const;
  std::optional<std::size_t> choice(std::string_view name, std::span<const std::string_view> choices) const;

  template <class Enum>
  std::optional<Enum> enum_value(std::string_view name) const {
    const auto index = choice(name, enum_names<Enum>);
    return index ? std::optional(static_cast<Enum>(*index)) : std::nullopt;
  }

 private:
  // One of these is null.
  const nlohmann::json* object_ = nullptr;
  const FlatObject* flat_object_ = nullptr;
};

template <class Value>
Value required(std::optional<Value> value, std::string_view name) {
  if (!value) throw BadInput(std::string(name) + " is required");
  return *std::move(value);
}

}  // namespace snake

#pragma once

#include <boost/container/static_vector.hpp>
#include <nlohmann/json.hpp>
#include <string_view>
#include <utility>

namespace snake {

/// A JSON object of a few short words, whole numbers and flags, such as a turn. Clients send thousands of these a
/// second, and reading one into a list is several times quicker than building a tree.
class FlatObject {
 public:
  /// Returns false if `text` is anything else, whether or not it is valid JSON. `text` must outlive the object.
  bool read(std::string_view text);
  /// Returns null if there is no such field. Of two fields with one name, the later one counts.
  const nlohmann::json* find(std::string_view name) const;

 private:
  static constexpr std::size_t max_fields = 8;

  boost::container::static_vector<std::pair<std::string_view, nlohmann::json>, max_fields> fields_;
};

}  // namespace snake

#include "server/api/page_language.hpp"

#include <algorithm>
#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/split.hpp>
#include <cstddef>
#include <cstdlib>
#include <fmt/format.h>
#include <stdexcept>
#include <string>
#include <vector>

#include "client-web/assets.hpp"

namespace snake {
namespace {

constexpr std::size_t max_accepted_bytes = 256;

std::string_view primary_subtag(std::string_view tag) { return tag.substr(0, tag.find_first_of("-_")); }

/// Returns the language of a catalogue, or nothing.
std::string_view closest_language(std::string_view wanted) {
  std::string_view related;
  for (const PageText& text : page_texts()) {
    if (boost::iequals(text.language, wanted)) return text.language;
    if (related.empty() && boost::iequals(primary_subtag(text.language), primary_subtag(wanted)))
      related = text.language;
  }
  return related;
}

}  // namespace

PageLanguage::PageLanguage(std::string_view accepted) {
  std::string list(accepted.substr(0, max_accepted_bytes));
  std::erase(list, ' ');
  std::vector<std::string> entries;
  boost::split(entries, list, boost::is_any_of(","));

  double best_weight = 0;
  for (const std::string& entry : entries) {
    const std::size_t equals = entry.find('=');
    const double weight = equals == std::string::npos ? 1 : std::strtod(entry.substr(equals + 1).c_str(), nullptr);
    const std::string_view language = closest_language(entry.substr(0, entry.find(';')));
    if (language.empty() || weight <= best_weight) continue;
    best_weight = weight;
    tag_ = language;
  }
}

std::string_view PageLanguage::text(std::string_view key) const {
  const auto texts = page_texts();
  const auto found =
      std::ranges::find_if(texts, [&](const PageText& text) { return text.language == tag_ && text.key == key; });
  if (found == texts.end()) throw std::logic_error(fmt::format("the catalogue {} lacks {}", tag_, key));
  return found->text;
}

}  // namespace snake

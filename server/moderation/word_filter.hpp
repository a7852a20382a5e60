#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace snake {

inline constexpr std::size_t max_word_list_bytes = 1 << 20;
inline constexpr std::size_t max_listed_words = 10'000;
inline constexpr std::size_t max_listed_word_bytes = 80;

/// Finds blocked words in names, also where they are disguised. docs/reference/name-filter.md gives the rules.
///
/// A word counts only where it stands by itself, so "ass" is in "BigAss" but not in "Cassandra". A `*` at either end of
/// a listed word lets other letters touch it there.
///
/// A filter never changes, so any number of threads may use it, and a copy is cheap.
class WordFilter {
 public:
  /// A word that draws nothing is ignored.
  explicit WordFilter(const std::vector<std::string>& words);

  /// A filter that finds these words too. It shares this one's index, so it costs only what they do.
  WordFilter with(const std::vector<std::string>& words) const;
  bool empty() const { return tries_.empty(); }

  /// The time that this takes depends on the length of the name, and not on the number of words.
  bool matches(std::string_view name) const;

 private:
  class Trie;
  std::vector<std::shared_ptr<const Trie>> tries_;
};

/// A short list of plain English slurs and obscenities.
const std::vector<std::string>& default_blocked_words();

/// Reads a file that has one word or phrase on each line, in UTF-8, or in UTF-16 with a byte order mark. It skips empty
/// lines, repeated lines and those that start with `#`. Throws `BadInput`, which names the line that is at fault.
std::vector<std::string> read_word_list(std::string_view file_text);

}  // namespace snake

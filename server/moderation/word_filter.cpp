#include "server/moderation/word_filter.hpp"

#include <algorithm>
#include <compare>
#include <cstdint>
#include <set>
#include <span>
#include <unordered_map>
#include <utility>

#include "server/moderation/spelling.hpp"

namespace snake {
namespace {

using Kind = Glyph::Kind;
using Name = std::span<const Glyph>;

/// Whether a word can end before this glyph, and another start with it.
bool is_word_boundary(Name name, std::size_t i) {
  if (i == 0 || i == name.size()) return true;
  const Kind before = name[i - 1].kind;
  const Kind after = name[i].kind;
  if (before == Kind::upper_case && after == Kind::lower_case) return false;
  if (before != after) return true;
  if (after == Kind::upper_case) return i + 1 < name.size() && name[i + 1].kind == Kind::lower_case;  // "BIGSnake"
  return after != Kind::lower_case && after != Kind::digit;
}

/// Whether this glyph only draws out the one before it, as in "fuuun". Twice is not enough for a letter that English
/// doubles, because "good" is not "god".
bool is_drawn_out(Name name, std::size_t i, bool after_whole_word) {
  constexpr std::u32string_view rarely_doubled = U"ahijkquvwxy";
  const auto same = [&](std::size_t other) { return other < name.size() && name[other].plain == name[i].plain; };
  if (i == 0 || !same(i - 1) || name[i].kind == Kind::digit) return false;
  if (after_whole_word && name[i].plain != 's') return true;  // "assess" is not "asses".
  return rarely_doubled.find(name[i].plain) != std::u32string_view::npos || same(i + 1) || (i >= 2 && same(i - 2));
}

/// A way to read the name so far as the start of a listed word.
struct PartialMatch {
  std::uint32_t node = 0;
  bool starts_word = false;
  bool has_gap = false;     ///< It has skipped a space or a symbol.
  bool only_digits = true;  ///< All of it is digits that were read as letters. "455" is only a number.

  auto operator<=>(const PartialMatch&) const = default;
};

}  // namespace

/// The listed words, letter by letter. A search follows all the readings of a name through it at once.
class WordFilter::Trie {
 public:
  void add(std::string_view listed) {
    std::u32string word;
    for (const Glyph& glyph : spell(listed)) {
      if (glyph.kind != Kind::space) word += glyph.plain;
    }
    const std::size_t first = word.find_first_not_of(U'*');
    if (first == std::u32string::npos) return;
    const std::size_t last = word.find_last_not_of(U'*');
    const Ending ending{.open_start = first > 0, .open_end = last + 1 < word.size()};

    std::uint32_t node = 0;
    for (std::size_t i = first; i <= last; ++i) node = add_child(node, word[i]);
    endings_[node].insert(ending);
    if (word[last] < 'a' || word[last] > 'z' || word[last] == 's') return;
    for (const char32_t suffix : {U's', U'z'}) endings_[add_child(node, suffix)].insert(ending);
  }

  bool is_found_in(Name name) const {
    std::set<PartialMatch> matches;
    for (std::size_t i = 0; i < name.size(); ++i) {
      matches.insert({.starts_word = is_word_boundary(name, i)});
      std::set<PartialMatch> longer;
      for (const PartialMatch& match : matches) {
        if (extend(match, name, i, longer)) return true;
      }
      matches = std::move(longer);
    }
    return false;
  }

 private:
  /// Says that a listed word ends at a node, and at which of its ends it has a `*`.
  struct Ending {
    bool open_start = false;
    bool open_end = false;

    auto operator<=>(const Ending&) const = default;
  };

  static std::uint64_t edge(std::uint32_t node, char32_t letter) { return std::uint64_t{node} << 32U | letter; }

  std::uint32_t add_child(std::uint32_t node, char32_t letter) {
    return children_.try_emplace(edge(node, letter), children_.size() + 1).first->second;
  }

  /// Adds to `longer` each way in which the match goes on through glyph `i`. Returns true if one of them is a word.
  bool extend(const PartialMatch& match, Name name, std::size_t i, std::set<PartialMatch>& longer) const {
    const Glyph& glyph = name[i];
    const bool has_begun = match.node != 0;
    const bool ends_word = is_word_boundary(name, i + 1);
    if (has_begun && (glyph.kind == Kind::space || glyph.kind == Kind::symbol)) {
      PartialMatch skipped = match;
      skipped.has_gap = true;
      longer.insert(skipped);
    } else if (has_begun && is_drawn_out(name, i, endings_.contains(match.node))) {
      longer.insert(match);
      if (is_complete(match, ends_word)) return true;
    }

    for (const char32_t letter : glyph.plain + glyph.look_alikes) {
      const auto child = children_.find(edge(match.node, letter));
      if (child == children_.end()) continue;
      // A digit or symbol that is read as a letter belongs to the word beside it, as in "Cl4ss" and "A55ume".
      const bool stands_in = letter != glyph.plain && !glyph.is_letter();
      const bool joins_previous = stands_in && !has_begun && i > 0 && name[i - 1].is_letter();
      const bool joins_next = stands_in && i + 1 < name.size() && name[i + 1].kind == Kind::lower_case;
      const PartialMatch next{.node = child->second,
                              .starts_word = match.starts_word && !joins_previous,
                              .has_gap = match.has_gap,
                              .only_digits = match.only_digits && stands_in && glyph.kind == Kind::digit};
      longer.insert(next);
      if (is_complete(next, ends_word && !joins_next)) return true;
    }
    return false;
  }

  /// Across a gap a `*` does not count, or the end of a first name and the start of a surname would make words.
  bool is_complete(const PartialMatch& match, bool ends_word) const {
    const auto endings = endings_.find(match.node);
    if (endings == endings_.end() || match.only_digits) return false;
    return std::ranges::any_of(endings->second, [&](const Ending& ending) {
      return (match.starts_word || (ending.open_start && !match.has_gap)) &&
             (ends_word || (ending.open_end && !match.has_gap));
    });
  }

  std::unordered_map<std::uint64_t, std::uint32_t> children_;  ///< By `edge`. The root is node 0.
  std::unordered_map<std::uint32_t, std::set<Ending>> endings_;
};

WordFilter::WordFilter(const std::vector<std::string>& words) {
  if (words.empty()) return;
  auto trie = std::make_shared<Trie>();
  for (const std::string& word : words) trie->add(word);
  tries_.push_back(std::move(trie));
}

WordFilter WordFilter::with(const std::vector<std::string>& words) const {
  WordFilter both(words);
  both.tries_.insert(both.tries_.end(), tries_.begin(), tries_.end());
  return both;
}

bool WordFilter::matches(std::string_view name) const {
  const std::vector<Glyph> glyphs = spell(name);
  return std::ranges::any_of(tries_, [&](const auto& trie) { return trie->is_found_in(glyphs); });
}

}  // namespace snake

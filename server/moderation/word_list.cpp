#include <algorithm>
#include <fmt/format.h>
#include <set>
#include <unicode/uchar.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include "common/json/bad_input.hpp"
#include "server/moderation/spelling.hpp"
#include "server/moderation/word_filter.hpp"

namespace snake {
namespace {

/// Bytes that do not fit the encoding become U+FFFD.
icu::UnicodeString decode_word_list(const std::string& bytes) {
  const auto size = static_cast<std::int32_t>(bytes.size());
  UErrorCode status = U_ZERO_ERROR;
  const char* marked = ucnv_detectUnicodeSignature(bytes.data(), size, nullptr, &status);
  return {bytes.data(), size, marked != nullptr ? marked : "UTF-8"};
}

/// A spreadsheet puts quotes round a cell, and separators for the empty cells beside it. Ctrl-Z ends a DOS file.
bool is_padding(char16_t code) {
  return u_isUWhiteSpace(code) || std::u16string_view(u"\uFEFF\x1A\"“”,;").find(code) != std::u16string_view::npos;
}

std::string without_padding(const icu::UnicodeString& text, int start, int end) {
  while (start < end && is_padding(text[start])) ++start;
  while (start < end && is_padding(text[end - 1])) --end;
  std::string line;
  text.tempSubStringBetween(start, end).toUTF8String(line);
  return line;
}

std::vector<std::string> trimmed_lines(icu::UnicodeString text) {
  text.findAndReplace(u"\r\n", u"\n").findAndReplace(u"\r", u"\n").findAndReplace(u"\u2028", u"\n").append(u'\n');
  std::vector<std::string> lines;
  for (int start = 0; start < text.length();) {
    const int end = text.indexOf(u'\n', start);
    lines.push_back(without_padding(text, start, end));
    start = end + 1;
  }
  return lines;
}

/// Whether this is like `*a*` or `an*`, which would refuse a great many ordinary names.
bool is_short_fragment(const std::vector<Glyph>& glyphs) {
  constexpr int fewest_letters = 3;
  const auto is_star = [](const Glyph& glyph) { return glyph.plain == '*'; };
  const auto is_latin = [](const Glyph& glyph) { return glyph.plain >= 'a' && glyph.plain <= 'z'; };
  const auto stars = std::ranges::count_if(glyphs, is_star);
  const auto letters = std::ranges::count_if(glyphs, is_latin);
  const auto spaces = std::ranges::count(glyphs, Glyph::Kind::space, &Glyph::kind);
  return stars > 0 && letters < fewest_letters && stars + letters + spaces == std::ssize(glyphs);
}

void check_listed_word(const std::string& word, std::size_t line) {
  const auto refuse = [&](std::string_view fault) { throw BadInput(fmt::format("line {} {}", line, fault)); };
  const auto is_control = [](unsigned char byte) { return byte < ' ' && byte != '\t'; };
  if (word.find("\uFFFD") != std::string::npos || std::ranges::any_of(word, is_control) || word.starts_with("{\\rtf")) {
    refuse("is not plain text in UTF-8; save the list as that");
  }
  if (word.find_first_of(",;\t") != std::string::npos) {
    refuse("has a comma, semicolon or tab; put each word on a line of its own");
  }
  if (word.size() > max_listed_word_bytes) refuse(fmt::format("is longer than {} bytes", max_listed_word_bytes));
  if (word.find(" #") != std::string::npos) refuse("has a comment after its word; put that on a line of its own");
  const auto is_blank = [](const Glyph& glyph) { return glyph.kind == Glyph::Kind::space || glyph.plain == '*'; };
  const std::vector<Glyph> glyphs = spell(word);
  if (std::ranges::all_of(glyphs, is_blank)) refuse("has no word");
  if (is_short_fragment(glyphs))
    refuse("has a * beside fewer than three letters, which would refuse many ordinary names");
}

}  // namespace

std::vector<std::string> read_word_list(std::string_view file_text) {
  if (file_text.size() > max_word_list_bytes) {
    throw BadInput(fmt::format("the list is larger than {} bytes", max_word_list_bytes));
  }
  std::vector<std::string> words;
  std::set<std::string> seen;
  std::size_t line = 0;
  for (const std::string& word : trimmed_lines(decode_word_list(std::string(file_text)))) {
    ++line;
    if (word.empty() || word.starts_with('#') || !seen.insert(word).second) continue;
    check_listed_word(word, line);
    if (words.size() == max_listed_words) {
      throw BadInput(fmt::format("the list has more than {} words", max_listed_words));
    }
    words.push_back(word);
  }
  return words;
}

}  // namespace snake

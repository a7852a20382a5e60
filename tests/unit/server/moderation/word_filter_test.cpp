#include "server/moderation/word_filter.hpp"

#include <atomic>
#include <gmock/gmock.h>
#include <thread>

#include "common/json/bad_input.hpp"
#include "common/protocol/names.hpp"

namespace snake {
namespace {

using Names = std::vector<std::string>;

void expect_verdicts(const Names& words, const Names& refused, const Names& passed) {
  const WordFilter filter(words);
  for (const std::string& name : refused) EXPECT_TRUE(filter.matches(name)) << name;
  for (const std::string& name : passed) EXPECT_FALSE(filter.matches(name)) << name;
}

TEST(WordFilter, SeesThroughCaseWidthStyleAndAccents) {
  expect_verdicts({"toad"},
                  {"TOAD", "tOaD", "ｔｏａｄ", "𝐭𝐨𝐚𝐝", "ⓣⓞⓐⓓ", "🆃🅾🅰🅳", "🇹🇴🇦🇩", "ᴛᴏᴀᴅ", "⒯⒪⒜⒟", "tóäd", "ŧøađ", "t̶o̶a̶d̶"},
                  {"road", "", "\xff\xfe"});
}

TEST(WordFilter, SeesThroughSpacingAndInvisibleCharacters) {
  expect_verdicts({"toad"},
                  {"t o a d", "to ad", "t.o.a.d", "t_o-a  d", "to🐍ad", "to\u200Bad", "t\u00ADo\u2060a\uFE0Fd"},
                  {"Otto Adams", "toad\u200Bstool"});
}

TEST(WordFilter, SeesThroughDigitsSymbolsAndOtherScripts) {
  expect_verdicts({"toad", "slime"},
                  {"t04d", "70@d", "t*ad", "$l!m3", "s1ime", "sIime", "тоаd", "ΤΟΑD", "ѕlіме", "SLΙΜΕ"}, {"SIIME"});
}

TEST(WordFilter, TakesANumberForANumber) {
  expect_verdicts({"ass", "88"}, {"a55", "Ann88", "88"}, {"Ann 455", "Cl4ss", "a55ume", "Ann1988", "888"});
}

TEST(WordFilter, FindsAWordOnlyWhereItStandsByItself) {
  expect_verdicts({"toad"}, {"big toad", "BigToad", "BIGToad", "toad99", "9toad", "xX_toad_Xx", "toads", "toadz"},
                  {"toadstool", "bigtoad", "Toady"});
}

TEST(WordFilter, AStarLetsLettersTouchThatEndButNotAcrossAGap) {
  expect_verdicts({"toad*", "*newt", "*frog*"}, {"toadstool", "bignewt", "bigfrogs", "f r o g"},
                  {"bigtoad", "newton", "To Adams", "Alf Rogers"});
}

TEST(WordFilter, SeesThroughDrawnOutLettersButKeepsDoubleOnes) {
  expect_verdicts({"god", "mud", "moon"}, {"goood", "muud", "mudd", "mmmuuuddd", "moooon"}, {"good", "mon"});
}

TEST(WordFilter, TakesPhrasesEmojiAndOtherLanguages) {
  expect_verdicts({"Mr Smith", "🖕", "Scheiße", "дурак", "バカ", "笨蛋", "कमीना"},
                  {"mrsmith", "Mr. Smith", "hi🖕🏽", "SCHEISSE", "ДУРАК", "ﾊﾞｶです", "大笨蛋", "कमीना"},
                  {"Smith", "👍", "ハカ", "蛋", "कमान"});
}

TEST(WordFilter, IgnoresWordsThatDrawNothing) {
  expect_verdicts({"", " ", "*", "**", "\u200B"}, {}, {"Ann", "*", " "});
}

TEST(WordFilter, TheDefaultListPassesOrdinaryNames) {
  expect_verdicts(
      default_blocked_words(), {"fuck", "xxfuckxx", "F U C K", "sh1t", "b!tch", "BigAss", "сunt", "n1gg3r"},
      {"Scunthorpe", "Cassandra", "Dickens", "Hancock", "Penistone", "Yamashita", "Shi Tao", "Nazlı", "ANAIS",
       "Nigeria", "assess", "therapist", "Sussex", "Fukuda", "Cummings", "Spicer", "Pakistan", "raccoon"});
}

TEST(WordFilter, TheDefaultListPassesEveryGeneratedName) {
  const WordFilter filter(default_blocked_words());
  for (int number = 0; number < 400; ++number) {
    const std::string name = numbered_name(friendly_name(number), number);
    EXPECT_FALSE(filter.matches(name)) << name;
  }
}

TEST(WordFilter, ServesSeveralThreadsAtOnce) {
  const WordFilter filter({"toad"});
  std::atomic<int> right = 0;
  std::vector<std::jthread> threads(4);
  for (std::jthread& thread : threads) {
    thread = std::jthread([&] { right += static_cast<int>(filter.matches("тоаd") && !filter.matches("Жора")); });
  }
  threads.clear();
  EXPECT_EQ(right, 4);
}

TEST(WordList, IsReadAsEditorsAndSpreadsheetsSaveIt) {
  using namespace std::string_literals;
  for (const std::string& file :
       {"toad\né b"s, "\uFEFFtoad\r\né b\r\n"s, "toad\ré b\r"s, "# Mine, all\n\n  toad\t\n\u00A0é b \ntoad\n"s,
        "\"toad\",,\n,,\né b;\n"s, "\xFF\xFEt\0o\0a\0d\0\r\0\n\0\xE9\0 \0b\0"s,
        "\xFE\xFF\0t\0o\0a\0d\0\n\0\xE9\0 \0b"s}) {
    EXPECT_EQ(read_word_list(file), (Names{"toad", "é b"})) << file;
  }
  EXPECT_EQ(read_word_list({}), Names{});
}

TEST(WordList, TakesAShortWordThatHasNoStarOrIsNotOfLatinLetters) {
  EXPECT_EQ(read_word_list("ss\nfck*\n*88*\n*蛋*"), (Names{"ss", "fck*", "*88*", "*蛋*"}));
}

TEST(WordList, SaysWhatIsWrongAndWhere) {
  std::string too_many;
  for (std::size_t i = 0; i < max_listed_words; ++i) too_many += std::to_string(i) + "\n";
  EXPECT_EQ(read_word_list(too_many).size(), max_listed_words);

  const std::vector<std::pair<std::string, std::string>> faults{
      {"toad\r\ncaf\xE9", "line 2 is not plain text in UTF-8"},
      {std::string("t\0o\0", 4), "line 1 is not plain text in UTF-8"},
      {"{\\rtf1\\ansi", "line 1 is not plain text in UTF-8"},
      {"toad, newt", "line 1 has a comma"},
      {"toad # green", "line 1 has a comment"},
      {"\n*", "line 2 has no word"},
      {"*a*", "line 1 has a * beside fewer than three letters"},
      {"toad\n* É n", "line 2 has a * beside fewer than three letters"},
      {std::string(81, 'a'), "line 1 is longer than 80 bytes"},
      {too_many + "toad", "more than 10000 words"},
      {std::string(max_word_list_bytes + 1, '\n'), "larger than 1048576 bytes"}};
  for (const auto& fault : faults) {
    EXPECT_THAT([&] { read_word_list(fault.first); },
                testing::ThrowsMessage<BadInput>(testing::HasSubstr(fault.second)));
  }
}

}  // namespace
}  // namespace snake

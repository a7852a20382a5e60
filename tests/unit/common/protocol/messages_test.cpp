#include <gmock/gmock.h>
#include <set>

#include "common/json/bad_input.hpp"
#include "common/protocol/client_messages.hpp"
#include "common/protocol/names.hpp"
#include "common/protocol/server_messages.hpp"

namespace snake {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

std::string repeat(std::string_view text, int times) {
  std::string repeated;
  while (times-- > 0) repeated += text;
  return repeated;
}

TEST(Names, AnyScriptAndEmojiStay) {
  for (const std::string name : {"Ada", "Zoë", "蛇王", "ثعبان", "👨‍👩‍👧 family", "<img src=x>", "a  b"}) {
    EXPECT_EQ(clean_name(name), name);
  }
}

TEST(Names, AreTrimmedOfUnicodeSpace) {
  EXPECT_EQ(clean_name("\uFEFF \u00A0\u3000Ada\u2028\r\n"), "Ada");
  EXPECT_EQ(clean_name(" \t\u2003"), "");
}

TEST(Names, LoseControlAndDirectionCharacters) {
  EXPECT_EQ(clean_name("A\x1b\nd\u0085\x7f"
                       "a"),
            "Ada");
  EXPECT_EQ(std::get<Join>(parse_client_message(R"({"type":"join","name":"\u202eA\u2066d\u0000a\u2069"})")).name,
            "Ada");
  EXPECT_EQ(clean_name("A\xff"
                       "da\xc3"),
            "Ada");
}

TEST(Names, AreCutBetweenGraphemeClusters) {
  EXPECT_EQ(clean_name(repeat("x", 20)), repeat("x", 20));
  EXPECT_EQ(clean_name(repeat("x", 21)), repeat("x", 20));
  EXPECT_EQ(clean_name(repeat("e\u0301", 21)), repeat("e\u0301", 20));
  EXPECT_EQ(clean_name(repeat("🐍", 21)), repeat("🐍", 20));
  EXPECT_EQ(clean_name(repeat("🇳🇴", 11)), repeat("🇳🇴", 10));
  EXPECT_EQ(clean_name(repeat("👨‍👩‍👧", 5)), repeat("👨‍👩‍👧", 4));
  EXPECT_EQ(clean_name(repeat("x", 19) + " y"), repeat("x", 19));
  EXPECT_EQ(clean_name("Z" + repeat("\u0301", 100)), "");
}

TEST(Names, ThatDrawNothingAreEmpty) {
  for (const char* name :
       {"\u200B", "\u3164", "\u2800 \uFFA0", "\u200D\uFE0F", "\u00AD", "\u115F\u1160", "\U000E0020"}) {
    EXPECT_EQ(clean_name(name), "") << json_string(name);
  }
}

TEST(Names, MakeRoomForANumber) {
  EXPECT_EQ(numbered_name("Ann", 2), "Ann 2");
  EXPECT_EQ(numbered_name(repeat("x", 20), 10), repeat("x", 17) + " 10");
  EXPECT_EQ(numbered_name(repeat("🐍", 20), 2), repeat("🐍", 18) + " 2");
}

TEST(Names, FriendlyOnesAreCleanAndSeldomRepeat) {
  std::set<std::string> names;
  for (int i = 0; i < 300; ++i) names.insert(clean_name(friendly_name(i)));
  EXPECT_EQ(names.size(), 300);
}

TEST(Messages, ATurnCarriesItsStamp) {
  const auto turn = std::get<Turn>(
      parse_client_message(R"({"type":"turn","dir":"left","seq":9007199254740992,"tick":7.0,"step":2,"x":[]})"));
  EXPECT_EQ(turn.dir, Direction::left);
  EXPECT_EQ(turn.seq, 9007199254740992);
  EXPECT_EQ(turn.due, (TickStep{7, 2}));
}

TEST(Messages, AreReadAsPeopleTypeThem) {
  EXPECT_EQ(std::get<Join>(parse_client_message("\uFEFF{\"type\":\"Join\",\"room\":\" k7qm2x \"}\r\n")).room, "K7QM2X");
  EXPECT_EQ(std::get<Join>(parse_client_message(R"({"type":"join","room":"","name":null})")).room, std::nullopt);
  EXPECT_EQ(std::get<Turn>(parse_client_message(R"({"type":"turn","dir":" UP"})")).dir, Direction::up);
}

TEST(Messages, ABadOneIsRefusedWithTheReason) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "one JSON object"},
      {"[]", "one JSON object"},
      {R"({"type":"ping"} {})", "one JSON object"},
      {std::string(R"({"type":"ping","t":1})") + '\0' + "more", "one JSON object"},
      {repeat("[", 1000), "one JSON object"},
      {"{}", "type is required"},
      {R"({"type":"dance"})", "type must be one of: join, turn"},
      {R"({"type":7})", "type must be one of"},
      {R"({"type":"turn"})", "dir is required"},
      {R"({"type":"turn","dir":"north"})", "dir must be one of: up, down, left, right"},
      {R"({"type":"turn","dir":"up","seq":-1})", "seq must be a whole number from 0 to 9007199254740992"},
      {R"({"type":"turn","dir":"up","seq":1.5})", "seq must be"},
      {R"({"type":"turn","dir":"up","seq":"1"})", "seq must be"},
      {R"({"type":"turn","dir":"up","seq":9007199254740993})", "seq must be"},
      {R"({"type":"turn","dir":"up","tick":1e300})", "tick must be"},
      {R"({"type":"turn","dir":"up","tick":9223372036854775808})", "tick must be"},
      {R"({"type":"turn","dir":"up","step":3})", "step must be a whole number from 1 to 2"},
      {R"({"type":"join","name":7})", "name must be a string"},
      {R"({"type":"join","bot":"yes"})", "bot must be true or false"},
      {R"({"type":"join","key":"fifteen-letters"})", "key must"},
      {R"({"type":"join","key":"sixteen letters!"})", "key must"},
      {R"({"type":"join","key":")" + repeat("k", 65) + R"("})", "key must"},
      {R"({"type":"join","skin":3})", "skin must be [colour, pattern]"},
      {R"({"type":"spawn","skin":[12,0]})", "colour must be a whole number from 0 to 11"},
      {R"({"type":"ping","t":{}})", "t must be a number"},
  };
  for (const auto& each : cases) {
    EXPECT_THAT([&] { parse_client_message(each.first); }, ThrowsMessage<BadInput>(HasSubstr(each.second)))
        << each.first;
  }
}

TEST(Messages, TextStaysTextInJsonAndLogs) { EXPECT_EQ(json_string("a\"\n\x1b\xff"), "\"a\\\"\\n\\u001b\uFFFD\""); }

}  // namespace
}  // namespace snake

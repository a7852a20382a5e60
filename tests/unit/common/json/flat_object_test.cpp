#include "common/json/flat_object.hpp"

#include <gtest/gtest.h>
#include <string>

#include "common/game/random.hpp"

namespace snake {
namespace {

void expect_same_as_tree(const FlatObject& flat, std::string_view text) {
  const nlohmann::json tree = nlohmann::json::parse(text, nullptr, false);
  ASSERT_TRUE(tree.is_object()) << text;
  for (const auto& [name, value] : tree.items()) {
    ASSERT_NE(flat.find(name), nullptr) << text;
    EXPECT_EQ(flat.find(name)->dump(), value.dump()) << text;
  }
  EXPECT_EQ(flat.find("absent"), nullptr) << text;
}

TEST(FlatObject, ReadsWhatThePageAndTheStarterBotsSend) {
  for (const std::string_view text :
       {R"({"type":"turn","dir":"left","tick":1204,"step":2,"seq":0})", R"({"type": "turn", "dir": "up"})",
        R"({"type":"ping","t":18446744073709551615,"unhurried":true})", R"({"type":"boost","on":false})"}) {
    FlatObject flat;
    ASSERT_TRUE(flat.read(text)) << text;
    expect_same_as_tree(flat, text);
  }
}

TEST(FlatObject, TheLaterOfTwoFieldsWithOneNameCounts) {
  FlatObject flat;
  ASSERT_TRUE(flat.read(R"({"dir":"up","dir":"down"})"));
  EXPECT_EQ(*flat.find("dir"), "down");
}

TEST(FlatObject, LeavesEverythingElseToTheFullParser) {
  for (const std::string_view text :
       {"", "{", "{}", R"({"a":1,})", R"({"a":1}x)", R"({"a":01})", R"({"a":-1})", R"({"a":1.5})", R"({"a":1e3})",
        R"({"a":18446744073709551616})", R"({"a":null})", R"({"a":[1]})", R"({"a":"Up"})", R"({"a":"\n"})",
        R"({"a":","b":1})", R"({"a":1,"b":2,"c":3,"d":4,"e":5,"f":6,"g":7,"h":8,"i":9})"}) {
    EXPECT_FALSE(FlatObject().read(text)) << text;
  }
}

TEST(FlatObject, AgreesWithTheFullParserOnEveryMistypedMessageThatItReads) {
  constexpr std::string_view signs = "{}\":, \\-.019etA\t\xc3";
  Random random(1);
  int accepted = 0;
  for (int round = 0; round < 5000; ++round) {
    std::string text = R"({"type":"turn", "tick":105,"seq":0,"on":true})";
    for (int edits = 1 + random.below(3); edits > 0; --edits) {
      const int at = random.below(static_cast<int>(text.size()));
      const int removed = random.below(2);
      const int added = random.below(2);
      text.replace(at, removed, added, signs[random.below(signs.size())]);
    }
    FlatObject flat;
    if (!flat.read(text)) continue;
    ++accepted;
    expect_same_as_tree(flat, text);
  }
  EXPECT_GT(accepted, 500);
}

}  // namespace
}  // namespace snake

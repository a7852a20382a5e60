#include "server/moderation/moderation.hpp"

#include <algorithm>
#include <gmock/gmock.h>

#include "common/protocol/errors.hpp"
#include "common/protocol/names.hpp"

namespace snake {
namespace {

using namespace std::chrono_literals;

constexpr Date new_year = std::chrono::sys_days(std::chrono::year(2027) / 1 / 1);

auto filter_of(const std::string& word) { return std::make_shared<const WordFilter>(std::vector{word}); }

Decision ban_until(const std::string& id, Date until) {
  return {.kind = Decision::Kind::ban, .subject = id, .key_hash = "key", .network = id, .until = until};
}

TEST(NameRules, BlockANameInAnyFormAndWithARoomsNumber) {
  const std::string longest = "Abcdefghijklmnopqrst";
  const NameRules rules(nullptr, {"Rude Name", "Player 1", longest});
  for (const std::string& name :
       std::vector<std::string>{"rudename", "ＲＵＤＥ Name", "Rude Name 2", "Player 1 2", "Rud\u0435 Name", "Rudé Name",
                                "Rude Name.", "Rude Name2", numbered_name(longest, 2), numbered_name(longest, 12345)}) {
    EXPECT_TRUE(rules.refuses(name)) << name;
  }
  for (const char* name : {"Rude", "Rude Names", "Player", "Player 12", "Abcdefghijklmnopqr", "7", ""})
    EXPECT_FALSE(rules.refuses(name)) << name;
}

TEST(NameRules, NeverRefuseAGeneratedName) {
  const NameRules rules(filter_of("mamba"), {"Merry Mamba"});
  EXPECT_FALSE(rules.refuses("Merry Mamba"));
  EXPECT_FALSE(rules.refuses("Merry Mamba 2"));
  EXPECT_TRUE(rules.refuses("Black Mamba"));
}

TEST(NameRules, MaskNamesAndNothingElse) {
  const NameRules rules(filter_of("wall"), {R"(a"\)", "up"});
  std::string text = R"({"name":"a\"\\","by_name":"The Wall","cause":"wall","dir":"up"}{"name":"\"name\":\"up"})";
  EXPECT_TRUE(rules.mask(text));
  EXPECT_EQ(text,
            R"json({"name":"(hidden)","by_name":"(hidden)","cause":"wall","dir":"up"}{"name":"\"name\":\"up"})json");
  EXPECT_FALSE(rules.mask(text));
}

TEST(Moderation, ABanEndsAtItsTimeAndIsThenForgotten) {
  Moderation moderation;
  moderation.decide({ban_until("long", new_year + 2h), ban_until("short", new_year + 1h)}, new_year);
  EXPECT_EQ(moderation.policy()->banned_until("", "short"), new_year + 1h);
  EXPECT_EQ(moderation.policy()->banned_until("key", "short"), new_year + 2h);
  EXPECT_EQ(moderation.policy()->banned_until("", ""), std::nullopt);

  moderation.expire(new_year + 1h);
  EXPECT_EQ(moderation.policy()->banned_until("", "short"), std::nullopt);
  EXPECT_THAT(moderation.decisions(), testing::SizeIs(1));
  moderation.expire(new_year + 2h);
  EXPECT_THAT(moderation.policy()->bans, testing::IsEmpty());
}

TEST(Moderation, AddedWordsJoinTheListedOnesThatAreNotAllowed) {
  Moderation moderation({"grub", "slug"});
  const auto refuses = [&](const std::string& name) { return moderation.policy()->names->refuses(name); };
  moderation.decide({decision_about(Decision::Kind::word, "worm")}, new_year);
  EXPECT_TRUE(refuses("Big Worm") && refuses("Big Grub") && refuses("Big Slug"));

  const Decision allowed = decision_about(Decision::Kind::allowed_word, "grub");
  moderation.decide({allowed}, new_year);
  EXPECT_FALSE(refuses("Big Grub"));
  EXPECT_TRUE(refuses("Big Worm") && refuses("Big Slug"));
  moderation.decide({lift(allowed)}, new_year);
  EXPECT_TRUE(refuses("Big Grub"));
}

TEST(Moderation, NodesAgreeInWhateverOrderTheyHear) {
  std::vector<Decision> decisions(4, decision_about(Decision::Kind::name, "Rude"));
  decisions[1] = lift(decisions[1]);
  decisions[3] = lift(decisions[3]);
  for (int i = 0; i < 4; ++i) decisions[i].at = new_year + std::chrono::seconds(std::min(i, 2));
  std::array order{0, 1, 2, 3};
  for (bool more = true; more; more = std::ranges::next_permutation(order).found) {
    Moderation node;
    for (const int i : order) node.merge({read_decision(write_decision(decisions[i]))}, new_year);
    EXPECT_FALSE(node.policy()->names->refuses("Rude"));
  }
}

TEST(Moderation, UndoesADecisionFromAClockThatIsAhead) {
  Decision block = decision_about(Decision::Kind::name, "Rude");
  block.at = new_year + 1h;
  Moderation moderation;
  moderation.merge({block}, new_year);
  moderation.decide({lift(block)}, new_year);
  moderation.merge({block}, new_year);
  EXPECT_FALSE(moderation.policy()->names->refuses("Rude"));
}

TEST(Moderation, AtItsLimitRefusesNewDecisionsButLiftsOldOnes) {
  std::vector<Decision> bans(Moderation::max_decisions);
  for (std::size_t i = 0; i < bans.size(); ++i) bans[i] = ban_until(std::to_string(i), new_year + 1h);
  Moderation moderation;
  moderation.decide(bans, new_year);
  EXPECT_THROW(moderation.decide({ban_until("more", new_year + 1h)}, new_year), Refusal);
  moderation.decide({lift(bans[7])}, new_year);
  EXPECT_EQ(moderation.policy()->banned_until("", "7"), std::nullopt);
}

}  // namespace
}  // namespace snake

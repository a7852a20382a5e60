// The words in the published schemas must be exactly those that the server uses. The integration tests check the rest
// of the schemas against real traffic.

#include <boost/algorithm/string/case_conv.hpp>
#include <fstream>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>
#include <set>

#include "common/protocol/client_messages.hpp"
#include "common/protocol/errors.hpp"
#include "server/match/mode.hpp"
#include "server/match/tick_events.hpp"
#include "server/runtime/all_routes.hpp"
#include "server/store/records.hpp"
#include "tests/support/scratch_directory.hpp"

namespace snake {
namespace {

using Words = std::set<std::string>;

nlohmann::json read_schema(const std::string& file, const std::string& pointer) {
  const auto document = nlohmann::json::parse(std::ifstream(SOURCE_ROOT "/common/protocol/schema/" + file));
  return document.at(nlohmann::json::json_pointer(pointer));
}

Words schema_words(const std::string& file, const std::string& pointer) {
  Words words;
  for (const auto& word : read_schema(file, pointer + "/enum")) {
    if (!word.is_null()) words.insert(word.get<std::string>());
  }
  return words;
}

template <class Enum>
Words server_words() {
  return Words(enum_names<Enum>.begin(), enum_names<Enum>.end());
}

TEST(Schema, ListsTheValuesOfEachEnum) {
  EXPECT_EQ(schema_words("schema.json", "/$defs/Direction"), server_words<Direction>());
  EXPECT_EQ(schema_words("schema.json", "/$defs/Cause"), server_words<Cause>());
  EXPECT_EQ(schema_words("schema.json", "/$defs/Walls"), server_words<Walls>());
  EXPECT_EQ(schema_words("schema.json", "/$defs/BotLevel"), server_words<BotLevel>());
  EXPECT_EQ(schema_words("schema.json", "/$defs/Join/properties/feed"), server_words<FeedKind>());
  EXPECT_EQ(schema_words("schema.json", "/$defs/Round/properties/phase"), server_words<Phase>());
  EXPECT_EQ(schema_words("schema.json", "/$defs/ReplayEnd/properties/outcome"), server_words<GameOutcome>());
  EXPECT_EQ(schema_words("openapi.json", "/components/schemas/Period"), server_words<Period>());
}

TEST(Schema, ListsEveryMode) {
  Words modes;
  for (const Mode& mode : all_modes()) modes.emplace(mode.name);
  EXPECT_EQ(schema_words("schema.json", "/$defs/Mode"), modes);
}

TEST(Schema, ListsEveryErrorCode) {
  Words documented = schema_words("schema.json", "/$defs/Error/properties/code");
  documented.merge(schema_words("openapi.json", "/components/schemas/Refusal/properties/code"));
  Words used;
  for (const ErrorInfo& info : error_table) {
    EXPECT_EQ(&error_info(info.code), &info) << "the table must be in the enum's order";
    used.emplace(info.word);
  }
  EXPECT_EQ(documented, used);
}

TEST(Schema, ListsEveryRoute) {
  const test::ScratchDirectory data;
  SharedState shared{{.settings = preset(find_mode("arena")), .data_dir = data.path(), .admin_token = "a token"}};
  const auto hashed_name = testing::MatchesRegex("/[^/]+-[0-9a-f]{12}\\.[a-z]+");
  Words served;
  for (const Route& route : all_routes(shared)) {
    if (route.path == "/admin/") continue;  // OpenAPI describes this redirect under /admin.
    const bool is_client_file = testing::Value(std::string(route.path), hashed_name);
    served.insert(std::string(route.method) + " " + std::string(is_client_file ? "/*" : route.path));
  }

  Words documented;
  const nlohmann::json paths = read_schema("openapi.json", "/paths");
  for (const auto& [path, operations] : paths.items()) {
    std::string pattern = path;
    if (const auto open = path.find('{'); open != std::string::npos)
      pattern.replace(open, path.find('}') - open + 1, "*");
    for (const auto& operation : operations.items())
      documented.insert(boost::to_upper_copy(operation.key()) + " " + pattern);
  }
  EXPECT_EQ(documented, served);
}

TEST(Schema, ListsAsManyClientMessagesAsTheServerReads) {
  EXPECT_EQ(read_schema("schema.json", "/$defs/ClientMessage/oneOf").size(), std::variant_size_v<ClientMessage>);
}

}  // namespace
}  // namespace snake

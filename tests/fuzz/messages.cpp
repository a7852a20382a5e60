// Any text is either refused with a reason, or a message whose every field is in range.

#include <nlohmann/json.hpp>

#include "common/json/fields.hpp"
#include "common/json/flat_object.hpp"
#include "common/protocol/client_messages.hpp"
#include "common/protocol/limits.hpp"
#include "common/protocol/names.hpp"
#include "tests/fuzz/require.hpp"

namespace snake::fuzz {
namespace {

void check_profile(const std::string& name, std::optional<Skin> skin) {
  require(clean_name(name) == name, "a name is clean");
  if (!skin) return;
  require(skin->colour >= 0 && skin->colour < Skin::colours, "a colour exists");
  require(skin->pattern >= 0 && skin->pattern < Skin::patterns, "a pattern exists");
}

void check_timing(TickStep due, Seq seq) {
  require(due.tick >= 0 && due.tick <= max_whole_number && (due.step == 1 || due.step == 2), "a stamp is in range");
  require(seq >= 0 && seq <= max_whole_number, "seq is in range");
}

void check(const Join& join) {
  check_profile(join.name, join.skin);
  require(join.key.empty() || (join.key.size() >= min_key_size && join.key.size() <= max_key_size),
          "a key has a valid size");
  if (!join.room) return;
  require(!join.room->empty() && join.room->size() <= max_name_bytes, "a room code is short");
  require(clean_room_code(*join.room) == *join.room, "a room code is clean");
}

void check(const Turn& turn) {
  require(static_cast<std::size_t>(turn.dir) < all_directions.size(), "a direction exists");
  check_timing(turn.due, turn.seq);
}

void check(const Boost& boost) { check_timing(boost.due, boost.seq); }
void check(const Spawn& spawn) { check_profile(spawn.name.value_or(""), spawn.skin); }
void check(const Watch& watch) { require(watch.id.value_or(0) >= 0, "an id is not negative"); }
void check(const Pause& /*pause*/) {}
void check(const Start& /*start*/) {}
void check(const Remove& remove) { require(remove.id >= 0, "an id is not negative"); }

void check(const Readmit& readmit) { require(readmit.id >= 0, "an id is not negative"); }

void check(const Excuse& excuse) { require(excuse.id >= 0, "an id is not negative"); }
void check(const Configure& configure) { parse_object(configure.text, "a change"); }
void check(const Rematch& /*rematch*/) {}
void check(const Lock& /*lock*/) {}
void check(const HandOver& hand_over) { require(hand_over.id >= 0, "an id is not negative"); }
void check(const Spectate& /*spectate*/) {}
void check(const ChangeProfile& change) { check_profile(change.name.value_or(""), change.skin); }
void check(const ChooseTeam& choice) {
  require(choice.team.value_or(1) >= 1 && choice.team <= max_teams, "a team exists");
}
void check(const React& react) {
  require(static_cast<std::size_t>(react.emote) < enum_names<Emote>.size(), "an emote exists");
}

void check(const Ping& ping) {
  const nlohmann::json pong = parse_object(pong_message(ping.t, 0, {}), "a pong");
  require(pong.size() == 4 && Fields(pong).number("t").has_value(), "a ping puts only a number into its pong");
}

void check_flat_reading(std::string_view text) {
  FlatObject flat;
  if (!flat.read(text)) return;
  const nlohmann::json object = nlohmann::json::parse(text, nullptr, false);
  require(object.is_object(), "a flat object is valid JSON");
  for (const auto& [name, value] : object.items()) {
    require(flat.find(name) != nullptr && *flat.find(name) == value, "a flat object has the same fields as the tree");
  }
}

void try_message(std::string_view text) {
  check_flat_reading(text);
  ClientMessage message;
  try {
    message = parse_client_message(text);
  } catch (const BadInput& error) {
    return check_error_message(error);
  }
  std::visit([](const auto& typed) { check(typed); }, message);
}

}  // namespace
}  // namespace snake::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  snake::fuzz::try_message(snake::fuzz::as_text(data, size));
  return 0;
}

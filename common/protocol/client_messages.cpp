#include "common/protocol/client_messages.hpp"

#include <algorithm>
#include <array>
#include <boost/algorithm/string/case_conv.hpp>
#include <fmt/format.h>
#include <limits>
#include <nlohmann/json.hpp>

#include "common/json/fields.hpp"
#include "common/json/flat_object.hpp"
#include "common/protocol/limits.hpp"
#include "common/protocol/names.hpp"
#include "common/protocol/typed_code.hpp"

namespace snake {
namespace {

Seq read_seq(const Fields& fields) { return fields.whole("seq", 0, max_whole_number).value_or(0); }

TickStep read_stamp(const Fields& fields) {
  return {fields.whole("tick", 0, max_whole_number).value_or(0),
          static_cast<int>(fields.whole("step", 1, 2).value_or(1))};
}

std::optional<PlayerId> read_id(const Fields& fields) {
  return fields.whole("id", 0, std::numeric_limits<PlayerId>::max());
}

std::optional<Skin> read_skin(const Fields& fields) {
  const nlohmann::json* skin = fields.find("skin");
  if (skin == nullptr) return std::nullopt;
  if (!skin->is_array() || skin->size() != 2) throw BadInput("skin must be [colour, pattern]");
  return Skin{static_cast<int>(whole_number(skin->front(), "a skin's colour", 0, Skin::colours - 1)),
              static_cast<int>(whole_number(skin->back(), "a skin's pattern", 0, Skin::patterns - 1))};
}

std::string read_key(const Fields& fields) {
  const auto key = fields.text("key");
  if (key) check_key(*key);
  return key.value_or("");
}

ClientMessage read_join(const Fields& fields) {
  Join join{.name = clean_name(fields.text("name").value_or("")),
            .skin = read_skin(fields),
            .mode = fields.text("mode"),
            .feed = fields.enum_value<FeedKind>("feed").value_or(FeedKind::full),
            .spectate = fields.flag("spectate").value_or(false),
            .bot = fields.flag("bot").value_or(false),
            .host = fields.text("host").value_or(""),
            .resume = fields.text("resume"),
            .key = read_key(fields),
            .heartbeat = fields.flag("heartbeat").value_or(false),
            .whole_board = fields.flag("whole_board").value_or(false),
            .screen = fields.flag("screen").value_or(false),
            .await_rematch = fields.flag("await_rematch").value_or(false),
            .wait_for_turn = fields.flag("wait_for_turn").value_or(false)};
  if (join.screen) {
    join.spectate = join.whole_board = join.await_rematch = true;
    join.host.clear();
    join.resume.reset();
    join.name.clear();
    join.skin.reset();
  }
  if (auto code = clean_room_code(fields.text("room").value_or("")); !code.empty()) join.room = std::move(code);
  return join;
}

ClientMessage read_turn(const Fields& fields) {
  return Turn{required(fields.enum_value<Direction>("dir"), "dir"), read_stamp(fields), read_seq(fields)};
}

ClientMessage read_boost(const Fields& fields) {
  return Boost{required(fields.flag("on"), "on"), read_stamp(fields), read_seq(fields)};
}

std::optional<std::string> read_new_name(const Fields& fields) {
  const auto name = fields.text("name");
  return name ? std::optional(clean_name(*name)) : std::nullopt;
}

ClientMessage read_spawn(const Fields& fields) { return Spawn{read_new_name(fields), read_skin(fields)}; }

ClientMessage read_watch(const Fields& fields) { return Watch{read_id(fields)}; }

template <class Message>
ClientMessage read_no_fields(const Fields& /*fields*/) {
  return Message{};
}

ClientMessage read_remove(const Fields& fields) {
  return Remove{required(read_id(fields), "id"), fields.flag("same_address").value_or(false)};
}

ClientMessage read_readmit(const Fields& fields) { return Readmit{required(read_id(fields), "id")}; }

ClientMessage read_excuse(const Fields& fields) { return Excuse{required(read_id(fields), "id")}; }

ClientMessage read_lock(const Fields& fields) { return Lock{required(fields.flag("on"), "on")}; }

ClientMessage read_hand_over(const Fields& fields) { return HandOver{required(read_id(fields), "id")}; }

ClientMessage read_profile(const Fields& fields) { return ChangeProfile{read_new_name(fields), read_skin(fields)}; }

ClientMessage read_team(const Fields& fields) {
  return ChooseTeam{fields.whole("team", 1, max_teams), read_id(fields)};
}

ClientMessage read_react(const Fields& fields) { return React{required(fields.enum_value<Emote>("emote"), "emote")}; }

ClientMessage read_ping(const Fields& fields) {
  return Ping{fields.number("t") ? fields.find("t")->dump() : "0", fields.flag("unhurried").value_or(false)};
}

struct Reader {
  std::string_view type;
  ClientMessage (*read)(const Fields&);
};

constexpr auto readers = std::to_array<Reader>({
    {"join", read_join},
    {"turn", read_turn},
    {"boost", read_boost},
    {"spawn", read_spawn},
    {"watch", read_watch},
    {"pause", read_no_fields<Pause>},
    {"start", read_no_fields<Start>},
    {"remove", read_remove},
    {"readmit", read_readmit},
    {"excuse", read_excuse},
    {"configure", read_no_fields<Configure>},
    {"rematch", read_no_fields<Rematch>},
    {"lock", read_lock},
    {"hand_over", read_hand_over},
    {"spectate", read_no_fields<Spectate>},
    {"profile", read_profile},
    {"team", read_team},
    {"react", read_react},
    {"ping", read_ping},
});

constexpr auto types = [] {
  std::array<std::string_view, readers.size()> names;
  std::ranges::transform(readers, names.begin(), &Reader::type);
  return names;
}();

ClientMessage read_message(const Fields& fields, std::string_view text) {
  ClientMessage message = readers[required(fields.choice("type", types), "type")].read(fields);
  if (auto* configure = std::get_if<Configure>(&message)) configure->text = text;
  return message;
}

}  // namespace

void check_key(std::string_view key) {
  const auto is_url_safe = [](unsigned char each) { return std::isalnum(each) != 0 || each == '-' || each == '_'; };
  if (key.size() < min_key_size || key.size() > max_key_size || !std::ranges::all_of(key, is_url_safe))
    throw BadInput(fmt::format("key must be {} to {} letters, digits, - and _", min_key_size, max_key_size));
}

ClientMessage parse_client_message(std::string_view text) {
  if (FlatObject flat; flat.read(text)) return read_message(Fields(&flat), text);
  return read_message(Fields(parse_object(text, "a message")), text);
}

std::string clean_room_code(std::string_view typed) {
  constexpr std::size_t longer_than_any_code = 32;
  const std::string code = boost::to_upper_copy(letters_and_digits(typed).substr(0, longer_than_any_code));
  // An empty code asks for quick play, but someone who typed only signs has asked for a room that does not exist.
  return code.empty() && !clean_name(typed).empty() ? "?" : code;
}

}  // namespace snake

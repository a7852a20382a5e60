#include "server/matchmaking/room_json.hpp"

#include <nlohmann/json.hpp>

#include "common/json/fields.hpp"

namespace snake {
namespace {

using nlohmann::json;

json optional_json(std::optional<int> number) { return number ? json(*number) : json(); }
std::optional<int> read_optional(const json& value) {
  return value.is_null() ? std::nullopt : std::optional(value.get<int>());
}

json player_json(PlayerId id, const Profile& profile) {
  json object;
  object["id"] = id;
  object["name"] = profile.name;
  object["bot"] = profile.bot;
  if (profile.skin) object["skin"] = {profile.skin->colour, profile.skin->pattern};
  if (profile.team != no_team) object["team"] = profile.team;
  return object;
}

Profile read_profile(const json& object) {
  Profile profile{object.at("name"), object.at("bot")};
  if (object.contains("skin")) profile.skin = {object.at("skin").at(0), object.at("skin").at(1)};
  profile.team = object.value("team", no_team);
  return profile;
}

json member_json(const MemberRecord& member) {
  json object = player_json(member.id, member.profile);
  object["key_hash"] = member.identity.key_hash;
  object["token_hash"] = member.identity.token_hash;
  object["given_name"] = member.identity.given_name;
  object["address_tag"] = member.identity.address_tag;
  object["maker"] = member.identity.maker;
  object["holds_seat"] = member.identity.holds_seat;
  object["removed"] = member.identity.removed;
  object["address_removed"] = member.identity.address_removed;
  object["resumable"] = member.identity.resumable;
  object["screen"] = member.identity.screen;
  return object;
}

MemberRecord read_member(const json& object) {
  return {object.at("id"),
          read_profile(object),
          {object.at("key_hash"), object.at("token_hash"), object.at("given_name"), object.at("address_tag"),
           object.at("maker"), object.at("holds_seat"), object.at("removed"), object.at("address_removed"),
           object.at("resumable"), object.at("screen")}};
}

json row_json(const Standing& row) {
  json object = player_json(row.id, row.profile);
  object["wins"] = row.wins;
  object["points"] = row.points;
  object["kills"] = row.kills;
  object["rounds"] = row.rounds;
  object["timeouts"] = row.timeouts;
  object["gone"] = row.gone;
  object["house_bot"] = row.house_bot;
  return object;
}

Standing read_row(const json& object) {
  return {object.at("id"),       read_profile(object), object.at("wins"),      object.at("kills"), object.at("rounds"),
          object.at("timeouts"), object.at("gone"),    object.at("house_bot"), object.at("points")};
}

json team_json(const TeamStanding& row) {
  json object;
  object["team"] = row.team;
  object["wins"] = row.wins;
  object["points"] = row.points;
  object["kills"] = row.kills;
  return object;
}

TeamStanding read_team(const json& object) {
  return {object.at("team"), object.at("wins"), object.at("points"), object.at("kills")};
}

json stored_winner_json(const std::optional<Winner>& winner) {
  return winner ? player_json(winner->id, {.name = winner->name, .team = winner->team}) : json();
}

std::optional<Winner> read_winner(const json& object) {
  if (object.is_null()) return std::nullopt;
  return Winner{object.at("id"), object.at("name"), object.value("team", no_team)};
}

json stored_game_json(const FinishedGame& game) {
  json object;
  object["replay"] = game.replay;
  object["round"] = optional_json(game.round);
  object["winner"] = stored_winner_json(game.winner);
  object["match"] = game.match;
  return object;
}

FinishedGame read_game(const json& object) {
  return {object.at("replay"), read_optional(object.at("round")), read_winner(object.at("winner")), object.at("match")};
}

template <class Item>
json write_list(const std::vector<Item>& items, json (*write)(const Item&)) {
  json list = json::array();
  for (const Item& item : items) list.push_back(write(item));
  return list;
}

template <class Item>
std::vector<Item> read_list(const json& list, Item (*read)(const json&)) {
  std::vector<Item> items;
  for (const json& item : list) items.push_back(read(item));
  return items;
}

json last_match_json(const std::optional<FinishedMatch>& match) {
  json object;
  if (!match) return object;
  object["match"] = match->number;
  object["standings"] = write_list(match->rows, row_json);
  object["team_standings"] = write_list(match->teams, team_json);
  return object;
}

std::optional<FinishedMatch> read_last_match(const json& object) {
  if (object.is_null()) return std::nullopt;
  return FinishedMatch{object.at("match"), read_list(object.at("standings"), read_row),
                       read_list(object.at("team_standings"), read_team)};
}

}  // namespace

std::string write_stored_room(const RoomInfo& room) {
  const RoomRecord& record = *room.status.record;
  json object;
  object["settings"] = parse_object(rules_text(room.config->settings.rules()), "the settings");
  object["seed"] = room.config->seed;
  object["public"] = room.config->listed;
  object["host_token_hash"] = room.config->host_token_hash;
  object["owner"] = room.config->owner;
  object["last_id"] = record.last_id;
  object["maker_has_joined"] = record.maker_has_joined;
  object["appointed_host"] = optional_json(record.appointed_host);
  object["members"] = write_list(record.members, member_json);
  object["round"] = record.standings.round_number;
  object["voided_round"] = optional_json(record.standings.voided_round);
  object["standings"] = write_list(record.standings.rows, row_json);
  object["match"] = record.standings.match_number;
  if (record.standings.earlier_rounds > 0) object["earlier_rounds"] = record.standings.earlier_rounds;
  object["team_standings"] = write_list(record.standings.teams, team_json);
  object["last_winner"] = stored_winner_json(record.standings.last_winner);
  object["last_match"] = last_match_json(record.standings.last_match);
  object["finished"] = room.status.finished;
  object["locked"] = record.locked;
  object["games"] = write_list(room.status.games, stored_game_json);
  return object.dump();
}

RoomInfo read_stored_room(const std::string& code, std::string_view text, const SettingsBounds& bounds) {
  const json object = parse_object(text, "a stored room");
  RoomConfig config{.code = code,
                    .settings = read_settings(object.at("settings"), bounds),
                    .seed = object.at("seed"),
                    .listed = object.at("public"),
                    .host_token_hash = object.at("host_token_hash"),
                    .owner = object.at("owner")};
  config.settings.hosted = true;
  const auto record = std::make_shared<const RoomRecord>(
      RoomRecord{.last_id = object.at("last_id"),
                 .maker_has_joined = object.at("maker_has_joined"),
                 .appointed_host = read_optional(object.at("appointed_host")),
                 .members = read_list(object.at("members"), read_member),
                 .standings = {object.at("round"), read_optional(object.at("voided_round")),
                               read_list(object.at("standings"), read_row), object.at("match"),
                               read_list(object.at("team_standings"), read_team), read_winner(object.at("last_winner")),
                               read_last_match(object.at("last_match")), object.value("earlier_rounds", 0)},
                 .locked = object.at("locked")});
  return {std::make_shared<const RoomConfig>(config),
          {.finished = object.at("finished"),
           .standings = record->standings.rows,
           .games = read_list(object.at("games"), read_game),
           .record = record}};
}

}  // namespace snake

#include "common/protocol/server_messages.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace snake {

using Json = nlohmann::ordered_json;

Json rules_json(const Rules& rules) {
  Json json{{"mode", rules.mode},
            {"width", rules.grid.width},
            {"height", rules.grid.height},
            {"walls", enum_name(rules.grid.walls)},
            {"tick_ms", rules.tick.count()},
            {"bots", rules.bots},
            {"max_players", rules.max_players},
            {"boost", rules.boost},
            {"solo", rules.solo},
            {"round_based", rules.round_based},
            {"bot_level", enum_name(rules.bot_level)},
            {"lockstep", rules.lockstep}};
  if (rules.rounds) json["rounds"] = *rules.rounds;
  if (rules.wins) json["wins"] = *rules.wins;
  if (rules.round_ticks) json["round_ticks"] = *rules.round_ticks;
  if (rules.teams > 0) json["teams"] = rules.teams;
  if (!rules.map_name.empty()) json["map"] = rules.map_name;
  if (!rules.map_rows.empty()) json["map"] = rules.map_rows;
  for (const Rect& each : rules.obstacles)
    json["obstacles"].push_back({{"x", each.x}, {"y", each.y}, {"width", each.width}, {"height", each.height}});
  if (rules.powerups) json["powerups"] = *rules.powerups;
  if (rules.min_players > 0) json["min_players"] = rules.min_players;
  if (!rules.record) json["record"] = false;
  if (rules.contest) json["contest"] = true;
  if (rules.pace.count() > 0) json["pace_ms"] = rules.pace.count();
  return json;
}

std::string rules_text(const Rules& rules) { return rules_json(rules).dump(); }

Json standings_json(std::span<const Standing> standings) {
  Json list = Json::array();
  for (const Standing& each : standings) {
    list.push_back({{"id", each.id},
                    {"name", each.profile.name},
                    {"bot", each.profile.bot},
                    {"wins", each.wins},
                    {"points", each.points},
                    {"kills", each.kills},
                    {"rounds", each.rounds},
                    {"timeouts", each.timeouts},
                    {"gone", each.gone}});
    if (each.profile.team != no_team) list.back()["team"] = each.profile.team;
  }
  return list;
}

Json team_standings_json(std::span<const TeamStanding> teams) {
  Json list = Json::array();
  for (const TeamStanding& each : teams)
    list.push_back({{"team", each.team}, {"wins", each.wins}, {"points", each.points}, {"kills", each.kills}});
  return list;
}

Json rooms_json(std::span<const PublicRoom> rooms) {
  Json list = Json::array();
  for (const PublicRoom& each : rooms) {
    list.push_back(
        {{"code", each.code}, {"mode", each.mode}, {"players", each.players}, {"max_players", each.max_players}});
    if (!each.host.empty()) list.back()["host_name"] = each.host;
    if (each.teams > 0) list.back()["teams"] = each.teams;
  }
  return list;
}

Json winner_json(const std::optional<Winner>& winner) {
  if (!winner) return {};
  Json json{{"id", winner->id}, {"name", winner->name}};
  if (winner->team != no_team) json["team"] = winner->team;
  return json;
}

std::string welcome_message(const Welcome& welcome) {
  Json message{{"type", "welcome"},
               {"protocol", 1},
               {"id", welcome.id},
               {"name", welcome.name},
               {"name_generated", welcome.name_generated},
               {"room", welcome.room},
               {"resume", welcome.resume},
               {"spectator", welcome.spectator},
               {"hosted", welcome.hosted},
               {"tick", welcome.tick},
               {"rules", rules_json(welcome.rules)}};
  if (welcome.wait_ticks) message["wait_ticks"] = *welcome.wait_ticks;
  if (welcome.life) message["life"] = {{"score", welcome.life->score}, {"ticks", welcome.life->ticks}};
  return message.dump();
}

std::string died_message(const DeathEvent& death, std::string_view replay) {
  const std::string killer =
      death.by ? fmt::format(R"(,"by":{},"by_name":{})", *death.by, json_string(death.by_name)) : "";
  return fmt::format(R"({{"type":"died","tick":{},"cause":"{}"{},"score":{},"ticks":{}{}}})", death.tick,
                     enum_name(death.cause), killer, death.life.score, death.life.ticks,
                     replay.empty() ? "" : fmt::format(R"(,"replay":"{}")", replay));
}

std::string won_message(Tick tick, LifeStats life, std::string_view replay) {
  Json message{{"type", "won"}, {"tick", tick}, {"score", life.score}, {"ticks", life.ticks}};
  if (!replay.empty()) message["replay"] = replay;
  return message.dump();
}

std::string round_message(const Round& round, std::span<const Standing> standings, std::string_view replay) {
  Json message{{"type", "round"}, {"phase", enum_name(round.phase)}, {"number", round.number}, {"match", round.match}};
  if (round.until) message["until"] = *round.until;
  if (round.phase == Phase::result) {
    message["winner"] = winner_json(round.winner);
    if (!replay.empty()) message["replay"] = replay;
  }
  if (round.last) message["last"] = true;
  if (round.voided) message["voided"] = *round.voided;
  if (round.last_winner) message["last_winner"] = winner_json(round.last_winner);
  message["standings"] = standings_json(standings);
  if (!round.teams.empty()) message["team_standings"] = team_standings_json(round.teams);
  return message.dump();
}

std::string ranked_message(Tick tick, int score, const Ranks& ranks) {
  return fmt::format(R"({{"type":"ranked","tick":{},"score":{},"day":{{"rank":{},"best":{},"record":{}}},)"
                     R"("all":{{"rank":{},"best":{},"record":{}}}}})",
                     tick, score, ranks.day.rank, ranks.day.best, ranks.day.record, ranks.all.rank, ranks.all.best,
                     ranks.all.record);
}

std::string roster_message(const RosterMessage& roster) {
  const auto list = [](std::span<const RosterEntry> entries, bool in_room) {
    Json items = Json::array();
    for (const RosterEntry& each : entries) {
      Json& item = items.emplace_back(Json{{"id", each.id}, {"name", each.profile->name}});
      if (in_room) item.update({{"bot", each.profile->bot}, {"away", each.away}, {"idle", each.idle}});
      if (each.maker) item["maker"] = true;
      if (each.screen) item["screen"] = true;
      if (const auto& skin = each.profile->skin; skin && in_room) item["skin"] = {skin->colour, skin->pattern};
      if (each.profile->team != no_team && in_room) item["team"] = each.profile->team;
      if (each.others > 0) item["others"] = each.others;
    }
    return items;
  };
  Json message{{"type", "roster"},
               {"host", roster.host ? Json(*roster.host) : Json()},
               {"host_idle", roster.host_idle},
               {"locked", roster.locked},
               {"public", roster.listed},
               {"players", list(roster.players, true)},
               {"spectators", list(roster.spectators, true)},
               {"removed", list(roster.removed, false)}};
  if (roster.seat_held) message["seat_held"] = true;
  return message.dump();
}

std::string reaction_message(PlayerId id, std::string_view name, Emote emote) {
  return Json{{"type", "reaction"}, {"id", id}, {"name", name}, {"emote", enum_name(emote)}}.dump();
}

std::string pong_message(std::string_view t, Tick tick, std::chrono::duration<double, std::milli> since_tick,
                         bool unhurried) {
  return fmt::format(R"({{"type":"pong","t":{},"tick":{},"elapsed_ms":{:.1f}{}}})", t, tick, since_tick.count(),
                     unhurried ? R"(,"unhurried":true)" : "");
}

std::string error_message(const Refusal& refusal) {
  Json message{{"type", "error"}, {"code", error_info(refusal.code).word}, {"message", refusal.what()}};
  if (!refusal.room.empty()) message["room"] = refusal.room;
  if (!refusal.until.empty()) message["until"] = refusal.until;
  return message.dump();
}

std::string renamed_message(std::string_view name, RenameReason reason) {
  return fmt::format(R"({{"type":"renamed","name":{},"reason":"{}"}})", json_string(name), enum_name(reason));
}

std::string notice_message(std::string_view text) {
  return fmt::format(R"({{"type":"notice","text":{}}})", json_string(text));
}

std::string limited_message(Limited what) {
  return fmt::format(R"({{"type":"limited","what":"{}"}})", enum_name(what));
}

std::string label_fields(PlayerId id, const Profile& profile) {
  std::string fields = fmt::format(R"("id":{},"name":{})", id, json_string(profile.name));
  if (profile.bot) fields += R"(,"bot":true)";
  if (profile.skin) fields += fmt::format(R"(,"skin":[{},{}])", profile.skin->colour, profile.skin->pattern);
  if (profile.team != no_team) fields += fmt::format(R"(,"team":{})", profile.team);
  return fields;
}

}  // namespace snake

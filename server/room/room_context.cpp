#include "server/room/room_context.hpp"

#include <algorithm>

namespace snake {
namespace {

Roster restore_roster(const RoomRecord& record, PlayerDirectory& directory) {
  Roster roster;
  for (const MemberRecord& member : record.members) {
    roster.former_members()[member.id] = {member.id, directory.add(member.id, member.profile), member.identity};
  }
  return roster;
}

Standings restore_standings(const RoomConfig& config, const RoomRecord& record, const Roster& roster,
                            PlayerDirectory& directory) {
  Standings standings(config.settings.hosted ? Standings::GoneRows::kept : Standings::GoneRows::dropped,
                      config.settings.contest ? Standings::Order::by_points : Standings::Order::by_wins);
  standings.restore(record.standings, [&](const Standing& row) {
    if (row.id == Standings::others_id) return std::make_shared<Profile>(row.profile);
    const auto member = roster.former_members().find(row.id);
    return member != roster.former_members().end() ? member->second.profile : directory.add(row.id, row.profile);
  });
  return standings;
}

}  // namespace

RoomContext::RoomContext(std::shared_ptr<const RoomConfig> room_config, const RoomServices& room_services,
                         const RoomRecord& record)
    : config(std::move(room_config)),
      services(room_services),
      directory(record.last_id),
      roster(restore_roster(record, directory)),
      host(roster, record, services.limits.idle_host),
      standings(restore_standings(*config, record, roster, directory)),
      match(config->settings, config->seed, directory, standings),
      locked(record.locked) {}

bool RoomContext::is_seat_held_for_maker() const {
  if (!settings().hosted) return false;
  const auto is_here = [](const auto& each) { return each.second->identity.holds_seat; };
  const auto has_left = [](const auto& each) { return each.second.identity.holds_seat; };
  // A room's only seat is not held for a maker who has left, because nobody could then play there.
  return std::ranges::any_of(roster.members(), is_here) ||
         (settings().max_players > 1 && std::ranges::any_of(roster.former_members(), has_left));
}

RoomRecord RoomContext::record() const {
  RoomRecord record{.last_id = directory.last_id(), .standings = standings.record(), .locked = locked};
  host.save_to(record);
  for (const auto& [id, member] : roster.former_members())
    record.members.push_back({id, *member.profile, member.identity});
  for (const auto& [id, member] : roster.members()) {
    MemberIdentity identity = member->identity;
    identity.resumable = member->player != nullptr;
    if (identity.is_worth_remembering()) record.members.push_back({id, *member->profile, identity});
  }
  std::ranges::sort(record.members, {}, &MemberRecord::id);
  return record;
}

}  // namespace snake

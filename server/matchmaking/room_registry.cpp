#include "server/matchmaking/room_registry.hpp"

#include <algorithm>
#include <fmt/format.h>

#include "server/match/mode.hpp"
#include "server/matchmaking/room_codes.hpp"

namespace snake {
namespace {

void merge_report(RoomStatus& known, RoomStatus report, std::size_t max_games) {
  // A room that has failed cannot be trusted, so it goes on from the record that it made before.
  if (report.ended) {
    report.players = 0;
    report.finished = known.finished;
    report.record = known.record;
    report.standings = known.record->standings.rows;
    report.games.clear();
  }
  std::ranges::move(report.games, std::back_inserter(known.games));
  report.games = std::move(known.games);
  known = std::move(report);
  if (known.games.size() > max_games) {
    known.games.erase(known.games.begin(), known.games.end() - static_cast<std::ptrdiff_t>(max_games));
  }
}

}  // namespace

void keep_fullest(std::vector<PublicRoom>& rooms, std::size_t max_rooms) {
  std::ranges::sort(rooms, {},
                    [](const PublicRoom& each) { return std::pair(-each.players, std::string_view(each.code)); });
  rooms.resize(std::min(rooms.size(), max_rooms));
}

RoomRegistry::RoomRegistry(const Limits& limits, std::size_t workers, std::string node)
    : limits_(&limits), node_(std::move(node)), rooms_per_worker_(workers) {}

std::shared_ptr<const RoomConfig> RoomRegistry::make_space_for_hosted_room(Time now) {
  const std::scoped_lock lock(mutex_);
  remove_expired(now);
  if (hosted_rooms_ < limits_->hosted_rooms) return nullptr;
  const EmptyRooms::Room* room = empty_rooms_.first_to_delete();
  if (room == nullptr) throw too_many_rooms();
  const Entry& entry = rooms_.at(room->code);
  auto config = entry.info.config;
  remove(entry);
  return config;
}

RoomInfo RoomRegistry::add(RoomConfig config, Time now) {
  const std::scoped_lock lock(mutex_);
  const Settings settings = config.settings;
  do {
    config.code = new_room_code(node_);
  } while (rooms_.contains(config.code));
  config.listed = config.listed && settings.max_players > 1;
  Entry& entry = insert(std::move(config));
  if (settings.hosted) start_expiry(entry, now);
  notify(entry.config());
  return entry.info;
}

void RoomRegistry::restore(RoomInfo room, Time empty_since) {
  const std::scoped_lock lock(mutex_);
  if (hosted_rooms_ >= limits_->hosted_rooms) throw too_many_rooms();
  Entry& entry = insert(*room.config);
  entry.info.status = std::move(room.status);
  start_expiry(entry, empty_since);
}

void RoomRegistry::announce_hosted_rooms() {
  const std::scoped_lock lock(mutex_);
  for (const auto& [code, entry] : rooms_) notify(entry.config());
}

bool RoomRegistry::close(const std::string& code) {
  const std::scoped_lock lock(mutex_);
  const auto found = rooms_.find(code);
  if (found == rooms_.end()) return false;
  remove(found->second);
  return true;
}

void RoomRegistry::expire(Time now) {
  const std::scoped_lock lock(mutex_);
  remove_expired(now);
}

std::optional<Reservation> RoomRegistry::reserve(const std::string& code, const Join& join,
                                                 const ClientAddress& address) {
  const std::scoped_lock lock(mutex_);
  const auto found = rooms_.find(code);
  if (found == rooms_.end()) return std::nullopt;
  Entry& entry = found->second;
  stop_expiry(entry);
  ++entry.reservations;
  if (join.wants_seat()) ++entry.reserved_seats;
  return Reservation{entry.info.config, join, address};
}

void RoomRegistry::report(const RoomConfig& config, RoomStatus status, const Reservation* answered, Time now) {
  const std::scoped_lock lock(mutex_);
  const auto found = rooms_.find(config.code);
  if (found == rooms_.end() || found->second.config().serial != config.serial) return;
  Entry& entry = found->second;
  const bool reconfigured = status.new_config && !status.ended;
  if (auto changed = std::exchange(status.new_config, nullptr); reconfigured) entry.info.config = std::move(changed);
  const bool stored_form_changes =
      config.settings.hosted && (reconfigured || status.empty != entry.info.status.empty || !status.games.empty() ||
                                 *status.record != *entry.info.status.record);
  merge_report(entry.info.status, std::move(status), limits_->listed_games);
  if (answered != nullptr) {
    --entry.reservations;
    if (answered->join.wants_seat()) --entry.reserved_seats;
  }

  const bool unused = entry.info.status.empty && entry.reservations == 0;
  if (!config.settings.hosted && (entry.info.status.ended || unused)) return remove(entry);
  // A join that was refused does not make an empty room last longer.
  if (!entry.info.status.empty) entry.empty_since.reset();
  if (unused) start_expiry(entry, entry.empty_since.value_or(now));
  if (stored_form_changes) notify(config);
}

std::optional<RoomRegistry::Summary> RoomRegistry::find(const std::string& code, Time now) {
  const std::scoped_lock lock(mutex_);
  remove_expired(now);
  const auto found = rooms_.find(code);
  return found == rooms_.end() ? std::nullopt : std::optional(found->second.summary());
}

std::optional<RoomRegistry::Summary> RoomRegistry::find_quick_play(const Mode& mode, bool needs_seat) {
  const std::scoped_lock lock(mutex_);
  const Entry* fullest = nullptr;
  for (const Entry* entry : quick_play_) {
    if (entry->config().settings.mode != &mode || (needs_seat && !entry->has_free_seat())) continue;
    if (fullest == nullptr || entry->seats_taken() > fullest->seats_taken()) fullest = entry;
  }
  return fullest == nullptr ? std::nullopt : std::optional(fullest->summary());
}

std::optional<RoomInfo> RoomRegistry::describe(const std::string& code, Time now) {
  const std::scoped_lock lock(mutex_);
  remove_expired(now);
  const auto found = rooms_.find(code);
  return found == rooms_.end() ? std::nullopt : std::optional(found->second.info);
}

std::optional<RoomRegistry::Snapshot> RoomRegistry::snapshot(const std::string& code) {
  const std::scoped_lock lock(mutex_);
  const auto found = rooms_.find(code);
  return found == rooms_.end() ? std::nullopt : std::optional(Snapshot{found->second.info, found->second.empty_since});
}

std::vector<PublicRoom> RoomRegistry::public_rooms(Time now) {
  const std::scoped_lock lock(mutex_);
  remove_expired(now);
  std::vector<PublicRoom> listed;
  for (const auto& [code, entry] : rooms_) {
    if (!is_worth_listing(entry, now)) continue;
    const Settings& settings = entry.config().settings;
    listed.push_back({code, std::string(settings.mode->name), entry.info.status.players, settings.max_players,
                      entry.info.status.host_name, settings.teams});
  }
  keep_fullest(listed, limits_->listed_rooms);
  return listed;
}

std::vector<std::shared_ptr<const RoomConfig>> RoomRegistry::all_rooms() {
  const std::scoped_lock lock(mutex_);
  std::vector<std::shared_ptr<const RoomConfig>> configs;
  configs.reserve(rooms_.size());
  for (const auto& [code, entry] : rooms_) configs.push_back(entry.info.config);
  std::ranges::sort(configs, {}, &RoomConfig::code);
  return configs;
}

bool RoomRegistry::is_worth_listing(const Entry& entry, Time now) const {
  const RoomStatus& status = entry.info.status;
  if (!entry.config().listed || status.finished || status.record->locked) return false;
  const bool is_new = status.record->last_id == 0 && now - entry.empty_since.value_or(now) < limits_->new_room_listed;
  return status.attended || is_new;
}

RoomRegistry::Totals RoomRegistry::totals(Time now) {
  const std::scoped_lock lock(mutex_);
  remove_expired(now);
  Totals totals{.rooms = static_cast<int>(rooms_.size())};
  for (const auto& [code, entry] : rooms_) {
    totals.players += entry.info.status.players;
    totals.occupied = totals.occupied || !entry.info.status.empty || entry.reservations > 0;
  }
  return totals;
}

std::map<std::string_view, int> RoomRegistry::players_by_mode() {
  std::map<std::string_view, int> players;
  for (const Mode& mode : all_modes()) players[mode.name] = 0;
  const std::scoped_lock lock(mutex_);
  for (const auto& [code, entry] : rooms_) players[entry.config().settings.mode->name] += entry.info.status.players;
  return players;
}

NodeLoad RoomRegistry::load(Time now) {
  NodeLoad load{.node = node_, .players = totals(now).players};
  const std::scoped_lock lock(mutex_);
  for (const Entry* entry : quick_play_) {
    int& waiting = load.waiting[std::string(entry->config().settings.mode->name)];
    if (entry->has_free_seat()) waiting = std::max(waiting, entry->seats_taken());
  }
  return load;
}

RoomRegistry::Entry& RoomRegistry::insert(RoomConfig config) {
  config.worker = std::ranges::min_element(rooms_per_worker_) - rooms_per_worker_.begin();
  ++rooms_per_worker_[config.worker];
  config.serial = ++last_serial_;
  Entry& entry = rooms_[config.code];
  entry.info.config = std::make_shared<const RoomConfig>(std::move(config));
  const Settings& settings = entry.config().settings;
  if (settings.hosted) {
    ++hosted_rooms_;
    empty_rooms_.count(entry.config().owner, 1);
  } else if (!settings.mode->solo) {
    quick_play_.push_back(&entry);
  }
  return entry;
}

void RoomRegistry::start_expiry(Entry& entry, Time empty_since) {
  entry.empty_since = empty_since;
  empty_rooms_.add(entry.config().owner, {empty_since, entry.config().code});
}

void RoomRegistry::stop_expiry(const Entry& entry) {
  if (entry.empty_since) empty_rooms_.remove(entry.config().owner, {*entry.empty_since, entry.config().code});
}

void RoomRegistry::notify(const RoomConfig& config) const {
  if (config.settings.hosted && listener_) listener_(config.code);
}

Refusal RoomRegistry::too_many_rooms() const {
  return {ErrorCode::server_full, fmt::format("this server takes {} hosted rooms, and all are in use", hosted_rooms_)};
}

void RoomRegistry::remove_expired(Time now) {
  while (const EmptyRooms::Room* room = empty_rooms_.longest_empty()) {
    if (now - room->empty_since < limits_->empty_room_kept) return;
    remove(rooms_.at(room->code));
  }
}

void RoomRegistry::remove(const Entry& entry) {
  const auto config = entry.info.config;  // This copy outlives the entry.
  --rooms_per_worker_[config->worker];
  if (config->settings.hosted) {
    --hosted_rooms_;
    stop_expiry(entry);
    empty_rooms_.count(config->owner, -1);
  }
  std::erase(quick_play_, &entry);
  rooms_.erase(config->code);
  notify(*config);
}

}  // namespace snake

#include "server/room/directory.hpp"

#include <algorithm>
#include <fmt/format.h>

#include "server/room/modes/mode.hpp"
#include "server/room/secrets.hpp"

namespace snake {
namespace {

bool wants_place(const Join& join) { return !join.resume && !join.spectate; }

void take_report(Occupancy& known, Occupancy report, std::size_t most_games) {
  known.players = report.players;
  known.empty = report.empty;
  known.ended = report.ended;
  if (known.finished) return;
  known.finished = report.finished;
  known.standings = std::move(report.standings);
  std::ranges::move(report.games, std::back_inserter(known.games));
  if (known.games.size() > most_games) {
    known.games.erase(known.games.begin(), known.games.end() - static_cast<std::ptrdiff_t>(most_games));
  }
}

}  // namespace

Refusal bad_resume() { return {"bad_resume", "no place is kept for that token; join without it"}; }

Directory::Directory(const Settings& own, std::optional<std::uint64_t> seed, const Limits& limits, std::size_t halls)
    : own_(own),
      next_seed_(seed),
      limits_(&limits),
      rooms_in_hall_(halls),
      tries_(Rate::of(limits.tries_a_minute, std::chrono::minutes(1), limits.tries_a_minute)),
      kept_places_(limits.connections, limits.connections_an_address),
      hosted_bots_(limits.hosted_bots, limits.hosted_bots_an_address),
      recording_kib_(limits.recording_kib, limits.recording_kib_an_address) {}

Arrive Directory::admit(Join join, const Visitor& visitor, Time now) {
  if (overloaded_ && !join.resume)
    throw Refusal("server_full", "the server is too busy for another player; try again soon");
  const std::scoped_lock lock(mutex_);
  expire(now);
  Entry& entry = entry_for(join, visitor, now);
  if (entry.occupancy.finished && !join.resume) {
    throw Refusal("room_finished", "this room has played all its rounds; make another");
  }
  idle_.erase({entry.empty_since, entry.charter->code});
  ++entry.arriving;
  if (wants_place(join)) ++entry.arriving_players;
  if (entry.charter->settings.hosted && join.host == entry.charter->host_token) entry.maker_has_come = true;
  return {entry.charter, std::move(join), visitor, entry.maker_has_come};
}

Directory::Entry& Directory::entry_for(const Join& join, const Visitor& visitor, Time now) {
  if (join.resume) {
    const auto found = rooms_.find(join.resume->substr(0, join.resume->find('.')));
    if (found == rooms_.end() || found->second.occupancy.empty) throw bad_resume();
    return found->second;
  }
  const Mode& mode = join.mode ? find_mode(*join.mode) : *own_.mode;
  return join.room ? by_code(*join.room, visitor, now) : quick_play(mode, join.spectate);
}

/// Comes before any look-up, or the refusal itself would tell a hunter which codes are wrong.
void Directory::check_tries(const Visitor& visitor, Time now) {
  if (tries_.allows(visitor, now)) return;
  throw Refusal("rate_limited",
                fmt::format("one address may make rooms and try wrong codes {} times a minute; wait a little",
                            limits_->tries_a_minute));
}

Directory::Entry& Directory::by_code(const std::string& code, const Visitor& visitor, Time now) {
  check_tries(visitor, now);
  const auto found = rooms_.find(code);
  if (found != rooms_.end()) return found->second;
  tries_.count(visitor, now);
  throw Refusal("no_such_room", "no room has that code; it may have ended");
}

Directory::Entry& Directory::quick_play(const Mode& mode, bool spectate) {
  const auto taken = [](const Entry* entry) { return entry->occupancy.players + entry->arriving_players; };
  Entry* fullest = nullptr;
  for (Entry* entry : shared_) {
    const Settings& settings = entry->charter->settings;
    if (settings.mode != &mode || (!spectate && taken(entry) >= settings.max_players)) continue;
    if (fullest == nullptr || taken(entry) > taken(fullest)) fullest = entry;
  }
  if (fullest != nullptr) return *fullest;

  Entry& entry = open({.settings = &mode == own_.mode ? own_ : preset(mode),
                       .seed = next_seed_ ? (*next_seed_)++ : new_seed(),
                       .listed = true});
  if (!mode.solo) shared_.push_back(&entry);
  return entry;
}

void Directory::report(const Charter& charter, Occupancy occupancy, const Arrive* arrival, Time now) {
  const std::scoped_lock lock(mutex_);
  const auto found = rooms_.find(charter.code);
  if (found == rooms_.end() || found->second.charter.get() != &charter) return;
  Entry& entry = found->second;
  // A room that was left empty starts its rounds again, and the earlier ones are no part of its result.
  const bool restarted = !occupancy.games.empty() && occupancy.games.front().round == 1;
  if (restarted && charter.settings.rounds && !entry.occupancy.finished) entry.occupancy.games.clear();
  take_report(entry.occupancy, std::move(occupancy), limits_->listed_games);
  if (arrival != nullptr) {
    --entry.arriving;
    if (wants_place(arrival->join)) --entry.arriving_players;
  }

  const bool idle = entry.occupancy.empty && entry.arriving == 0;
  if (entry.occupancy.ended || (idle && !charter.settings.hosted)) return close(entry);
  if (!idle) return;
  entry.empty_since = now;
  idle_.emplace(now, charter.code);
}

Listing Directory::make(Settings settings, bool listed, std::optional<std::uint64_t> seed, const Visitor& visitor,
                        Time now) {
  const std::scoped_lock lock(mutex_);
  expire(now);
  check_tries(visitor, now);
  if (hosted_ >= limits_->hosted_rooms) {
    if (idle_.empty())
      throw Refusal("server_full", fmt::format("this server takes {} hosted rooms, and all are in use", hosted_));
    close(rooms_.at(idle_.begin()->second));
  }
  tries_.count(visitor, now);

  settings.hosted = true;
  Entry& entry =
      open({.settings = settings, .seed = seed.value_or(new_seed()), .listed = listed, .host_token = new_token()});
  ++hosted_;
  entry.empty_since = now;
  idle_.emplace(now, entry.charter->code);
  return static_cast<const Listing&>(entry);
}

Listing Directory::find(const std::string& code, const Visitor& visitor, Time now) {
  const std::scoped_lock lock(mutex_);
  expire(now);
  return static_cast<const Listing&>(by_code(code, visitor, now));
}

std::vector<Listing> Directory::list(Time now) {
  const std::scoped_lock lock(mutex_);
  expire(now);
  std::vector<Listing> listings;
  for (const auto& [code, entry] : rooms_) {
    if (entry.charter->listed) listings.push_back({entry.charter, {.players = entry.occupancy.players}});
  }
  std::ranges::sort(listings, {}, [](const Listing& each) {
    return std::pair(-each.occupancy.players, std::string_view(each.charter->code));
  });
  listings.resize(std::min(listings.size(), limits_->listed_rooms));
  return listings;
}

Directory::Totals Directory::totals(Time now) {
  const std::scoped_lock lock(mutex_);
  expire(now);
  Totals totals{.rooms = static_cast<int>(rooms_.size())};
  for (const auto& [code, entry] : rooms_) totals.players += entry.occupancy.players;
  return totals;
}

Directory::Entry& Directory::open(Charter charter) {
  do {
    charter.code = new_room_code();
  } while (rooms_.contains(charter.code));
  charter.listed = charter.listed && charter.settings.max_players > 1;
  charter.hall = std::ranges::min_element(rooms_in_hall_) - rooms_in_hall_.begin();
  ++rooms_in_hall_[charter.hall];
  Entry& entry = rooms_[charter.code];
  entry.charter = std::make_shared<const Charter>(std::move(charter));
  return entry;
}

void Directory::close(const Entry& entry) {
  const auto charter = entry.charter;
  --rooms_in_hall_[charter->hall];
  if (charter->settings.hosted) --hosted_;
  idle_.erase({entry.empty_since, charter->code});
  std::erase(shared_, &entry);
  rooms_.erase(charter->code);
}

void Directory::expire(Time now) {
  while (!idle_.empty() && now - idle_.begin()->first >= limits_->empty_room_kept)
    close(rooms_.at(idle_.begin()->second));
}

}  // namespace snake

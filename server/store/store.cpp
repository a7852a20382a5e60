#include "server/store/store.hpp"

#include <algorithm>

#include "server/base/log.hpp"
#include "server/store/data_directory.hpp"

namespace snake {
namespace {

/// Each batch is synced to the disk, which costs as much as writing dozens of scores.
constexpr std::chrono::milliseconds batch_interval{250};
constexpr std::chrono::milliseconds retry_interval{200};
/// An idle store looks at its files this often.
constexpr std::chrono::milliseconds watch_interval{500};
// A batch is kept small, because the next scores wait for it.
constexpr std::ptrdiff_t scores_per_batch = 5000;
constexpr std::size_t replay_bytes_per_batch = std::size_t{1} << 20;

std::size_t memory_of(const Replay& replay) {
  std::size_t bytes = sizeof replay + replay.header_fields.capacity() + replay.lines.capacity();
  for (const std::string& block : replay.earlier_lines) bytes += block.capacity();
  return bytes;
}

}  // namespace

Store::Store(const std::filesystem::path& directory, const Limits& limits)
    : limits_(&limits), database_(directory, limits) {
  // The server before this one may still be writing its rooms.
  may_keep_rooms_ = !directory_lock_.emplace(directory, limits.data_directory_wait).is_held_by_another();
  try {
    rooms_at_start_ = database_->rooms.all();
    decisions_at_start_ = database_->decisions.read_if_changed();
  } catch (const SQLite::Exception& error) {
    throw unusable_store(directory / database_name, error);
  }
  thread_ = std::thread([this] { run(); });
}

Store::~Store() { close(); }

void Store::add(Score score, OnRanked on_ranked) {
  const std::scoped_lock lock(mutex_);
  if (queue_is_limited_ && scores_.size() >= limits_->waiting_scores) return count_dropped();
  score.at = date_now();
  scores_.push_back({std::move(score), std::move(on_ranked)});
  wake_if_idle();
}

void Store::add(Replay replay) {
  const std::scoped_lock lock(mutex_);
  if (queue_is_limited_ && replay_bytes_ + memory_of(replay) > limits_->waiting_replay_bytes) return count_dropped();
  replay.at = date_now();
  replays_.push_back(std::make_shared<const Replay>(std::move(replay)));
  replay_bytes_ += memory_of(*replays_.back());
  wake_if_idle();
}

void Store::save_room(const std::string& code, RoomSource source) {
  const std::scoped_lock lock(mutex_);
  if (queue_is_limited_ && rooms_.size() >= limits_->waiting_rooms && !rooms_.contains(code)) return count_dropped();
  rooms_[code] = std::move(source);
  wake_if_idle();
}

void Store::on_reopened(std::function<void()> listener) {
  const std::scoped_lock lock(mutex_);
  on_reopened_ = std::move(listener);
}

void Store::keep_decisions_of(Moderation& moderation) {
  moderation.merge(std::exchange(decisions_at_start_, {}), date_now());
  moderation.on_change([this](const Decision& decision) {
    const std::scoped_lock lock(mutex_);
    decisions_.insert_or_assign(decision.id(), decision);
    wake_if_idle();
  });
  moderation_ = &moderation;
}

void Store::wake_if_idle() {
  if (std::exchange(is_idle_, false)) wake_.notify_one();
}

void Store::count_dropped() {
  ++health_.dropped;
  log_error("the queue for the store is full, and a score, a replay or a change to a room is lost");
}

void Store::read(ReadRequest request) {
  const std::scoped_lock lock(mutex_);
  reads_.push_back(std::move(request));
  wake_.notify_one();
}

void Store::read_ranks(Score score, OnRanked on_ranked) {
  const std::scoped_lock lock(mutex_);
  if (rank_reads_.size() >= limits_->waiting_scores) return;
  rank_reads_.push_back({std::move(score), std::move(on_ranked)});
  wake_if_idle();
}

std::shared_ptr<const Replay> Store::find_unsaved(std::string_view id) const {
  const std::scoped_lock lock(mutex_);
  const auto found = std::ranges::find(replays_, id, &Replay::id);
  return found == replays_.end() ? nullptr : *found;
}

StoreHealth Store::health() const {
  const std::scoped_lock lock(mutex_);
  StoreHealth health = health_;
  health.waiting = queued();
  return health;
}

void Store::lift_queue_limits() {
  const std::scoped_lock lock(mutex_);
  queue_is_limited_ = false;
}

std::size_t Store::close() {
  if (thread_.joinable()) {
    {
      const std::scoped_lock lock(mutex_);
      close_by_ = Clock::now() + limits_->store_close_timeout;
    }
    wake_.notify_one();
    thread_.join();
    reads_.clear();
  }
  return health().waiting;
}

void Store::run() {
  std::unique_lock lock(mutex_);
  while (true) {
    is_idle_ = true;
    wake_.wait_for(lock, watch_interval, [&] { return close_by_ || has_writes() || !reads_.empty(); });
    is_idle_ = false;
    // Writes gather until the next batch is due. A read ends the wait, and so does closing, unless writes are failing.
    wake_.wait_until(lock, next_write_, [&] { return close_by_ ? !health_.failing : !reads_.empty(); });
    if (close_by_ && queued() == 0 && !database_.needs_recovery()) return;
    if (close_by_ && health_.failing && Clock::now() >= *close_by_) return;

    const bool should_write = Clock::now() >= next_write_ || (!health_.failing && (has_writes() || close_by_));
    std::optional<ReadRequest> request;
    if (!reads_.empty()) {
      request = std::move(reads_.front());
      reads_.pop_front();
    }
    lock.unlock();
    if (should_write) write_batch();
    if (request) run_read(*request);
    request.reset();
    lock.lock();
  }
}

/// Scores are written first, in a transaction of their own, so that a replay that does not fit holds none of them back.
void Store::write_batch() {
  next_write_ = Clock::now() + batch_interval;
  try {
    database_.prepare_to_write();
    notice_reopening();
    // These are taken before the scores, so that they see every score that was added before them.
    const std::vector<QueuedScore> rank_reads = take_rank_reads();
    exchange_decisions();
    write_scores();
    answer_rank_reads(rank_reads);
    write_rooms();
    write_replays();
    enforce_size_limit();
    const std::scoped_lock lock(mutex_);
    if (std::exchange(health_.failing, false)) log_info("the store writes again");
  } catch (const std::exception& error) {
    on_write_error(error);
  }
}

void Store::notice_reopening() {
  if (times_opened_ == database_.times_opened()) return;
  if (may_keep_rooms_) directory_lock_.emplace(database_.directory(), Clock::duration::zero());
  std::unique_lock lock(mutex_);
  const auto listener = on_reopened_;
  lock.unlock();
  listener();
  // The new file may lack bans and names that still hold.
  if (const Moderation* moderation = moderation_) {
    const std::vector<Decision> all = moderation->decisions();
    lock.lock();
    for (const Decision& decision : all) decisions_.try_emplace(decision.id(), decision);
  }
  times_opened_ = database_.times_opened();
}

void Store::on_write_error(const std::exception& error) {
  next_write_ = Clock::now() + retry_interval;
  database_.on_error(error);
  const std::scoped_lock lock(mutex_);
  ++health_.errors;
  const std::size_t reason = std::hash<std::string_view>()(error.what());
  const bool is_new = std::exchange(last_write_error_, reason) != reason;
  if (std::exchange(health_.failing, true) && !is_new) return;
  log_failure("the store cannot write, so scores, replays and rooms wait in memory", error);
}

void Store::exchange_decisions() {
  if (Moderation* moderation = moderation_) moderation->merge(database_->decisions.read_if_changed(), date_now());
  database_->decisions.forget_old(date_now());

  std::unique_lock lock(mutex_);
  if (decisions_.empty()) return;
  const std::map<std::string, Decision> batch = decisions_;
  lock.unlock();
  database_->transact([&] {
    for (const auto& [id, decision] : batch) database_->apply(decision);
  });
  lock.lock();
  for (const auto& [id, decision] : batch) {
    if (!decisions_.at(id).supersedes(decision)) decisions_.erase(id);
  }
}

void Store::write_scores() {
  std::unique_lock lock(mutex_);
  const std::ptrdiff_t count = std::min(std::ssize(scores_), scores_per_batch);
  if (count == 0) return;
  std::vector<Score> batch(count);
  std::ranges::transform(scores_.begin(), scores_.begin() + count, batch.begin(), &QueuedScore::score);
  lock.unlock();

  std::vector<std::optional<Ranks>> ranks;
  database_->transact([&] {
    ranks = database_->leaderboards.add(batch);
    // These lives ended, or waited in the queue, while their name was being blocked.
    for (const Score& score : batch) {
      if (database_->decisions.has(decision_about(Decision::Kind::name, score.name)))
        database_->leaderboards.remove(score.name);
    }
    database_->leaderboards.trim();
  });

  std::vector<OnRanked> callbacks(count);
  lock.lock();
  for (OnRanked& callback : callbacks) {
    callback = std::move(scores_.front().on_ranked);
    scores_.pop_front();
  }
  if (count == scores_per_batch) skip_next_wait();
  lock.unlock();
  for (std::size_t i = 0; i < callbacks.size(); ++i) {
    if (callbacks[i]) callbacks[i](ranks[i]);
  }
}

std::vector<Store::QueuedScore> Store::take_rank_reads() {
  const std::scoped_lock lock(mutex_);
  if (std::ssize(scores_) > scores_per_batch) return {};
  return std::exchange(rank_reads_, {});
}

void Store::answer_rank_reads(const std::vector<QueuedScore>& reads) {
  for (const QueuedScore& read : reads) {
    read.on_ranked(database_->leaderboards.ranks_of(read.score));
  }
}

void Store::write_rooms() {
  std::unique_lock lock(mutex_);
  if (rooms_.empty()) return;
  // The batch leaves the queue before it is written, so that a room which changes meanwhile is queued again.
  std::map<std::string, RoomSource> batch = std::exchange(rooms_, {});
  rooms_being_written_ = batch.size();
  lock.unlock();

  std::exception_ptr failure;
  try {
    database_->transact([&] {
      for (const auto& [code, source] : batch) {
        if (const auto room = source()) {
          database_->rooms.put(*room);
        } else {
          database_->rooms.remove(code);
        }
      }
    });
  } catch (const std::exception&) {
    failure = std::current_exception();
  }

  lock.lock();
  rooms_being_written_ = 0;
  if (!failure) return;
  rooms_.merge(batch);
  std::rethrow_exception(failure);
}

void Store::write_replays() {
  std::unique_lock lock(mutex_);
  std::vector<std::shared_ptr<const Replay>> batch;
  std::size_t bytes = 0;
  while (batch.size() < replays_.size() && bytes < replay_bytes_per_batch) {
    bytes += memory_of(*batch.emplace_back(replays_[batch.size()]));
  }
  if (batch.empty()) return;
  lock.unlock();

  database_->transact([&] {
    for (const auto& replay : batch) {
      if (!database_->decisions.has({.kind = Decision::Kind::replay, .subject = replay->id}))
        database_->replays.add(*replay);
    }
  });
  lock.lock();
  replays_.erase(replays_.begin(), replays_.begin() + std::ssize(batch));
  replay_bytes_ -= bytes;
  if (bytes >= replay_bytes_per_batch) skip_next_wait();
}

void Store::enforce_size_limit() {
  std::int64_t bytes = used_bytes(database_->connection);
  // A store that could not be trimmed to its limit is left alone until it grows.
  if (within_size_limit_ && bytes == health().bytes) return;
  within_size_limit_ = bytes <= limits_->store_bytes;
  if (!within_size_limit_) {
    bool done = false;
    database_->transact([&] { done = database_->replay_trimmer.trim_to(limits_->store_bytes, replays_to_keep()); });
    within_size_limit_ = done;
    bytes = used_bytes(database_->connection);
  }
  const std::scoped_lock lock(mutex_);
  health_.bytes = bytes;
}

/// These are the replays that a leaderboard links to, and those of the queued scores, which may be about to enter one.
std::set<std::string> Store::replays_to_keep() {
  std::set<std::string> ids;
  for (const auto& [leaderboard, entries] : database_->leaderboards.all_top(date_now())) {
    for (const LeaderboardEntry& entry : entries) ids.insert(entry.replay);
  }
  const std::scoped_lock lock(mutex_);
  for (const QueuedScore& queued : scores_) ids.insert(queued.score.replay);
  return ids;
}

void Store::run_read(const ReadRequest& request) {
  try {
    request.run(*database_);
  } catch (const std::exception& error) {
    log_failure("the store's reading failed", error);
    database_.on_error(error);
    try {
      request.on_failure();
    } catch (const std::bad_alloc& failure) {
      log_failure("a request gets no answer", failure);
    }
    const std::scoped_lock lock(mutex_);
    ++health_.errors;
  }
}

}  // namespace snake

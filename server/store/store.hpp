#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <thread>

#include "common/protocol/server_messages.hpp"
#include "server/base/time.hpp"
#include "server/limits/limits.hpp"
#include "server/moderation/moderation.hpp"
#include "server/store/directory_lock.hpp"
#include "server/store/records.hpp"
#include "server/store/watched_database.hpp"

namespace snake {

/// Puts the database behind a thread and a bounded queue. Any thread may call it, and no call waits for the disk. What
/// cannot be written stays in the queue, and is tried again. Callbacks run on the store's thread.
class Store {
 public:
  using OnRanked = std::function<void(const std::optional<Ranks>&)>;

  /// Returns a room as it is now, or nothing if it has been deleted.
  using RoomSource = std::function<std::optional<StoredRoom>()>;

  struct ReadRequest {
    std::function<void(Database&)> run;
    std::function<void()> on_failure;  ///< This is called if `run` throws.
  };

  /// Throws BadInput if the directory cannot be used.
  Store(const std::filesystem::path& directory, const Limits& limits);
  Store(const Store&) = delete;
  Store& operator=(const Store&) = delete;
  ~Store();

  /// `on_ranked` may be empty.
  /// Otherwise it is called once the score is on disk, or with nothing if its name was refused.
  void add(Score score, OnRanked on_ranked);
  void add(Replay replay);
  /// `source` is called when the room is written, so however often a room changes, it is written once in a batch.
  void save_room(const std::string& code, RoomSource source);
  /// Two servers can share scores and replays, but each would write over the other's copy of a room.
  bool may_keep_rooms() const { return may_keep_rooms_; }
  /// `listener` is called when the store has had to open another file, so that all the rooms can be saved again.
  void on_reopened(std::function<void()> listener);
  /// The rooms that were in the store when it was opened. Call this once.
  std::vector<StoredRoom> take_stored_rooms() { return std::move(rooms_at_start_); }
  /// Gives `moderation` the stored decisions, and from now on stores its own and gives it those that another process
  /// stores. Call this once. `moderation` must outlive the store's thread.
  void keep_decisions_of(Moderation& moderation);
  /// The request sees the scores that were added before it, unless they cannot be written. The caller must limit how
  /// many requests wait.
  void read(ReadRequest request);
  /// Calls `on_ranked` with the ranks of the score's name. It is not called if too many reads are waiting.
  void read_ranks(Score score, OnRanked on_ranked);
  /// Returns a replay that is still in the queue, or null.
  std::shared_ptr<const Replay> find_unsaved(std::string_view id) const;

  StoreHealth health() const;
  /// Call this when the server is stopping, because every room is then about to hand in its records at once.
  void lift_queue_limits();
  /// Writes what is in the queue, ends the thread, and returns how many records could not be written.
  std::size_t close();
  /// Call this after `close`. It throws if the store is damaged, or if its files are gone.
  void require_intact() const { database_.require_intact(); }

 private:
  struct QueuedScore {
    Score score;
    OnRanked on_ranked;
  };

  std::size_t queued() const {
    return scores_.size() + replays_.size() + rooms_.size() + rooms_being_written_ + decisions_.size();
  }
  bool has_writes() const { return queued() > 0 || !rank_reads_.empty() || !within_size_limit_; }
  void count_dropped();
  /// Call this, with the lock held, after queueing a write. A thread that is waiting for its next batch is left asleep.
  void wake_if_idle();

  // These run on the store's thread.
  void run();
  void write_batch();
  /// Call this when a batch was full, because more may be queued than one batch in each interval could write.
  void skip_next_wait() { next_write_ = {}; }
  void notice_reopening();
  void on_write_error(const std::exception& error);
  void exchange_decisions();
  void write_scores();
  std::vector<QueuedScore> take_rank_reads();
  void answer_rank_reads(const std::vector<QueuedScore>& reads);
  void write_rooms();
  void write_replays();
  void enforce_size_limit();
  std::set<std::string> replays_to_keep();
  void run_read(const ReadRequest& request);

  const Limits* limits_;
  std::vector<StoredRoom> rooms_at_start_;
  std::vector<Decision> decisions_at_start_;
  std::atomic<Moderation*> moderation_ = nullptr;
  bool may_keep_rooms_ = false;

  // Only the store's thread touches these six.
  WatchedDatabase database_;
  std::optional<DirectoryLock> directory_lock_;
  int times_opened_ = 1;
  std::size_t last_write_error_ = 0;  // This is a hash of its message, because there may be no memory for a copy.
  Time next_write_;
  bool within_size_limit_ = false;

  mutable std::mutex mutex_;
  std::condition_variable wake_;
  // A record stays in its queue until it is on disk.
  std::deque<QueuedScore> scores_;
  std::deque<std::shared_ptr<const Replay>> replays_;
  std::size_t replay_bytes_ = 0;
  std::map<std::string, RoomSource> rooms_;
  std::size_t rooms_being_written_ = 0;
  std::map<std::string, Decision> decisions_;
  std::vector<QueuedScore> rank_reads_;  // These are answered with the next batch, so they cost no write of their own.
  std::deque<ReadRequest> reads_;
  std::function<void()> on_reopened_ = [] {};
  StoreHealth health_;
  bool queue_is_limited_ = true;
  bool is_idle_ = false;
  std::optional<Time> close_by_;

  std::thread thread_;
};

}  // namespace snake

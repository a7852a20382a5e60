#include "server/store/watched_database.hpp"

#include <SQLiteCpp/Backup.h>
#include <sqlite3.h>

#include "common/json/json_string.hpp"
#include "server/base/log.hpp"
#include "server/store/data_directory.hpp"

namespace snake {
namespace {

namespace fs = std::filesystem;

/// How long a write waits for another process's lock. It is short, because reads wait behind the write.
constexpr int write_lock_timeout_ms = 50;
constexpr int pages_per_checkpoint = 1000;  // This is SQLite's own default.
/// A recovery waits this long before each try.
/// The first wait lets the command that is deleting or replacing the files finish.
constexpr std::chrono::seconds recovery_delay{1};

/// A store in use has a header that says it has a write-ahead log. An emptied file does not, and nor does a backup.
/// This reads through SQLite's descriptor, because closing a second one would drop all the process's locks on the file.
bool has_header_of_open_store(SQLite::Database& connection) {
  constexpr int write_version_offset = 18;
  constexpr char write_ahead_version = 2;
  sqlite3_file* file = nullptr;
  sqlite3_file_control(connection.getHandle(), "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file));
  char version = 0;
  return file->pMethods->xRead(file, &version, 1, write_version_offset) == SQLITE_OK && version == write_ahead_version;
}

/// Copies the database, with what is in its log, into a new folder, and returns that folder.
fs::path copy_to_new_folder(SQLite::Database& connection, const fs::path& directory) {
  prepare_directory(directory);
  fs::path folder = make_dated_folder(directory, "rescued");
  try {
    SQLite::Database copy((folder / database_name).string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
    if (SQLite::Backup(copy, connection).executeStep() != SQLITE_DONE) throw std::runtime_error("database is locked");
  } catch (const std::exception&) {
    fs::remove_all(folder);
    throw;
  }
  return folder;
}

}  // namespace

WatchedDatabase::WatchedDatabase(const fs::path& directory, const Limits& limits)
    : directory_(fs::absolute(directory)), limits_(&limits) {
  open();
}

WatchedDatabase::~WatchedDatabase() {
  checkpoint_on_close(database_->connection, state_ == State::sound && files_.are_in_place() && !files_.has_changed());
}

void WatchedDatabase::prepare_to_write() {
  if (needs_recovery()) recover();
  recovery_.reset();
  if (!is_damaged()) notice_other_writers();
  if (state_ == State::unchecked) advance_check();
  if (is_damaged()) {
    throw std::runtime_error("snake.db is damaged, and is left as it is; stop the server and restore a backup");
  }
  checkpoint_if_due();
}

void WatchedDatabase::on_error(const std::exception& error) {
  // During a recovery, an error is about the file that has taken the place of this one.
  if (means_damage(error) && !recovery_) state_ = State::damaged;
}

void WatchedDatabase::require_intact() const {
  if (is_damaged())
    throw std::runtime_error("the store is damaged; restore a backup, or move it aside to start afresh");
  if (!needs_recovery()) return;
  throw std::runtime_error(
      recovery_ && recovery_->has_saved_copy
          ? "the store's files were replaced by some that cannot be used; the log says where the old store is saved"
          : "the store's files were deleted, moved or replaced, and what they held could not be saved");
}

void WatchedDatabase::open() {
  std::error_code missing;
  const std::uintmax_t bytes = fs::file_size(directory_ / database_name, missing);
  const bool is_large = !missing && bytes > bytes_checked_at_once;
  database_ = std::make_unique<Database>(directory_, IfMissing::create, *limits_,
                                         is_large ? DamageCheck::left_to_caller : DamageCheck::now);
  files_ = OpenFiles(directory_);
  ++times_opened_;
  state_ = is_large ? State::unchecked : State::sound;

  SQLite::Database& connection = database_->connection;
  connection.setBusyTimeout(write_lock_timeout_ms);
  checkpoint_on_close(connection, false);
  // This hook takes the place of SQLite's automatic checkpoints.
  const auto note_pages = [](void* pages_in_log, sqlite3* /*connection*/, const char* /*schema*/, int pages) {
    *static_cast<int*>(pages_in_log) = pages;
    return SQLITE_OK;
  };
  sqlite3_wal_hook(connection.getHandle(), note_pages, &pages_in_log_);
}

void WatchedDatabase::recover() {
  if (!recovery_) recovery_ = Recovery{Clock::now() + recovery_delay, "its files were deleted, moved or replaced"};
  if (Clock::now() < recovery_->next_try) throw std::runtime_error(recovery_->problem);
  try {
    check_.reset();
    if (files_.is_database_replaced()) files_.delete_own_log();
    if (!is_damaged()) save_copy();
    open();
  } catch (const std::exception& error) {
    recovery_->next_try = Clock::now() + recovery_delay;
    recovery_->problem =
        fmt::format("its files were deleted, moved or replaced, and it cannot go on: {}", error.what());
    throw std::runtime_error(recovery_->problem);
  }
}

/// The copy becomes the store, unless someone has put another in its place. That one is never written over.
void WatchedDatabase::save_copy() {
  if (recovery_->has_saved_copy && files_.is_database_replaced()) return;
  const fs::path folder = copy_to_new_folder(database_->connection, directory_);
  recovery_->has_saved_copy = true;
  if (files_.is_database_replaced()) {
    files_.delete_own_log();
    log_warning("the store was replaced by another file; all that it held is saved in {}",
                json_string(folder.string()));
  } else {
    for (const std::string_view name : companion_names) fs::remove(directory_ / name);
    fs::rename(folder / database_name, directory_ / database_name);
    fs::remove_all(folder);
    log_warning("the store was written anew in {}, with all that it held", json_string(directory_.string()));
  }
  sync_to_disk(directory_);
}

/// Copying a file over the store changes it without replacing it.
/// So does another program's checkpoint, which is harmless.
void WatchedDatabase::notice_other_writers() {
  if (!files_.has_changed()) return;
  files_.accept_changes();
  check_.reset();
  state_ = has_header_of_open_store(database_->connection) ? State::unchecked : State::damaged;
  sqlite3_db_release_memory(database_->connection.getHandle());  // The cached pages may be those of the old contents.
  throw std::runtime_error("another program has written to snake.db");
}

void WatchedDatabase::advance_check() {
  try {
    if (!check_) {
      check_ = std::make_unique<BackgroundCheck>(directory_ / database_name);
      log_info("checking the store for damage, while it is in use");
    }
    if (!check_->has_ended()) return;
    std::exchange(check_, nullptr)->require_success();
    state_ = State::sound;
    log_info("the store has no damage");
  } catch (const SQLite::Exception& error) {
    if (!means_damage(error)) throw;
    state_ = State::damaged;
  }
}

void WatchedDatabase::checkpoint_if_due() {
  if (state_ != State::sound || pages_in_log_ < pages_per_checkpoint) return;
  // If this fails, the pages stay in the log, and it is tried again after the next write.
  sqlite3_wal_checkpoint(database_->connection.getHandle(), "main");
  pages_in_log_ = 0;
  files_.accept_changes();
}

}  // namespace snake

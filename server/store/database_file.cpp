#include "server/store/database_file.hpp"

#include <SQLiteCpp/Transaction.h>
#include <array>
#include <fmt/format.h>
#include <sqlite3.h>

#include "common/json/json_string.hpp"
#include "server/store/data_directory.hpp"

namespace snake {
namespace {

namespace fs = std::filesystem;

constexpr int application_id = 0x534E414B;     // "SNAK"
constexpr std::uintmax_t smallest_page = 512;  // SQLite takes a shorter file for a new one.

/// Migration N leads from schema N to schema N + 1. One that has been released must never change. Add another instead,
/// and add a data set for the new schema to tests/support/data.
constexpr std::array migrations{R"(
  -- A name's best in a mode: one row for all time, and one for the last day on which it played.
  CREATE TABLE places (
    key TEXT NOT NULL,     -- The name, folded.
    mode TEXT NOT NULL,
    period TEXT NOT NULL,  -- 'all' or 'day'.
    day INTEGER NOT NULL,  -- Since 1970, or -1 for all time. With the mode, it names a board.
    name TEXT NOT NULL,
    score INTEGER NOT NULL,
    at INTEGER NOT NULL,   -- Milliseconds since 1970.
    replay TEXT NOT NULL,  -- May be empty, or name a replay that is not there.
    PRIMARY KEY (key, mode, period)
  ) WITHOUT ROWID;
  CREATE INDEX boards ON places (mode, day, score DESC, at);

  -- How many names on a board have each score, so that a rank costs the same however many names there are.
  CREATE TABLE tallies (
    mode TEXT NOT NULL,
    day INTEGER NOT NULL,
    score INTEGER NOT NULL,
    names INTEGER NOT NULL,
    PRIMARY KEY (day, mode, score)
  ) WITHOUT ROWID;
  CREATE TRIGGER place_added AFTER INSERT ON places BEGIN
    INSERT INTO tallies VALUES (new.mode, new.day, new.score, 1) ON CONFLICT DO UPDATE SET names = names + 1;
  END;
  CREATE TRIGGER place_changed AFTER UPDATE ON places BEGIN
    INSERT INTO tallies VALUES (new.mode, new.day, new.score, 1) ON CONFLICT DO UPDATE SET names = names + 1;
    UPDATE tallies SET names = names - 1 WHERE (mode, day, score) = (old.mode, old.day, old.score);
  END;
  CREATE TRIGGER place_removed AFTER DELETE ON places BEGIN
    UPDATE tallies SET names = names - 1 WHERE (mode, day, score) = (old.mode, old.day, old.score);
  END;
  CREATE TRIGGER tally_emptied AFTER UPDATE ON tallies WHEN new.names = 0 BEGIN
    DELETE FROM tallies WHERE (mode, day, score) = (new.mode, new.day, new.score);
  END;

  CREATE TABLE replays (
    number INTEGER PRIMARY KEY,  -- Rises with age.
    id TEXT NOT NULL UNIQUE,
    bytes INTEGER NOT NULL,      -- Of the file, unpacked.
    gzip BLOB NOT NULL
  );
)",
                                R"(
  CREATE TABLE rooms (
    code TEXT PRIMARY KEY,
    json TEXT NOT NULL,
    empty_since INTEGER  -- Milliseconds since 1970, or null while the room is in use.
  );

  -- Bans, blocked names and words, removals and the notice. See server/moderation/decision.hpp.
  CREATE TABLE decisions (
    id TEXT PRIMARY KEY,
    json TEXT NOT NULL,
    forget_at INTEGER NOT NULL  -- Milliseconds since 1970.
  );
  CREATE INDEX decisions_by_end ON decisions (forget_at);

  -- Whom each replay counts against when the store is full. Replays from schema 1 have no row. These are not columns
  -- of replays, because indexing them there would read the whole file.
  CREATE TABLE replay_owners (
    number INTEGER PRIMARY KEY,
    owner TEXT NOT NULL,    -- The tag of an address, or empty.
    bytes INTEGER NOT NULL  -- As it is stored.
  );
  CREATE INDEX replays_by_owner ON replay_owners (owner);
  CREATE TABLE shares (owner TEXT PRIMARY KEY, bytes INTEGER NOT NULL) WITHOUT ROWID;
  CREATE INDEX shares_by_size ON shares (bytes);
  CREATE TRIGGER replay_owned AFTER INSERT ON replay_owners BEGIN
    INSERT INTO shares VALUES (new.owner, new.bytes) ON CONFLICT DO UPDATE SET bytes = bytes + new.bytes;
  END;
  CREATE TRIGGER replay_removed AFTER DELETE ON replays BEGIN
    DELETE FROM replay_owners WHERE number = old.number;
  END;
  CREATE TRIGGER replay_disowned AFTER DELETE ON replay_owners BEGIN
    UPDATE shares SET bytes = bytes - old.bytes WHERE owner = old.owner;
    DELETE FROM shares WHERE owner = old.owner AND bytes = 0;
  END;
)"};

int version_of(SQLite::Database& database) { return database.execAndGet("PRAGMA user_version").getInt(); }

/// Throws if the file's header shows that it cannot be used as a store. It writes nothing.
void check_usable(SQLite::Database& database) {
  if (sqlite3_db_readonly(database.getHandle(), "main") != 0) throw BadInput("it cannot be written");
  if (database.execAndGet("PRAGMA application_id").getInt() != application_id) {
    throw BadInput("it is not a Snake Arena store");
  }
  // The read above waits for a restore to end, and the file that was opened is then no longer the store.
  int has_moved = 0;
  sqlite3_file_control(database.getHandle(), "main", SQLITE_FCNTL_HAS_MOVED, &has_moved);
  if (has_moved != 0) throw BadInput("it was replaced while it was being opened; try again");
  if (const int version = version_of(database); version > std::ssize(migrations) || version < 0) {
    throw BadInput(fmt::format("it is from a newer version of the server (schema {}; this one reads up to {})", version,
                               migrations.size()));
  }
}

void migrate(SQLite::Database& database) {
  if (version_of(database) == std::ssize(migrations)) return;
  SQLite::Transaction transaction(database, SQLite::TransactionBehavior::IMMEDIATE);
  for (int version = version_of(database); version < std::ssize(migrations); ++version) {
    database.exec(migrations.at(version));
  }
  database.exec(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", application_id, migrations.size()));
  transaction.commit();
}

/// The file gets its name only once it is complete, so an empty file of that name must be damaged.
void create_file(const fs::path& file) {
  const std::string temporary = file.string() + ".new";
  {
    SQLite::Database database(temporary, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE, open_lock_timeout_ms);
    database.exec("PRAGMA auto_vacuum = FULL");
    migrate(database);
  }
  if (!fs::exists(file)) fs::rename(temporary, file);
}

SQLite::Database open_file(const fs::path& file, DamageCheck damage_check) {
  const bool has_log = fs::exists(file.string() + "-wal");
  if (!fs::exists(file)) {
    if (has_log) throw BadInput("it is missing, though its log snake.db-wal is there; put it back, or move that aside");
    create_file(file);
  }
  if (fs::file_size(file) < smallest_page) throw SQLite::Exception("", SQLITE_CORRUPT);
  // One thread uses each connection, so it needs no lock.
  SQLite::Database database(file.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_NOMUTEX, open_lock_timeout_ms);
  // If the file is refused, closing it must not write a crash's leftover log into it.
  checkpoint_on_close(database, !has_log);
  check_usable(database);
  if (damage_check == DamageCheck::now) {
    check_for_damage(database);
  } else {
    database.exec("PRAGMA wal_autocheckpoint = 0");
  }
  checkpoint_on_close(database, damage_check == DamageCheck::now);

  database.exec(
      "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA journal_size_limit = 8388608;"
      "PRAGMA temp_store = MEMORY; PRAGMA secure_delete = FAST");
  migrate(database);
  return database;
}

}  // namespace

UnusableStore::UnusableStore(const fs::path& file, std::string why, std::string_view advice)
    : BadInput(fmt::format("cannot use {}: {}{}", json_string(file.string()), why, advice)), reason(std::move(why)) {}

SQLite::Database open_database(const fs::path& directory, IfMissing if_missing, DamageCheck damage_check) {
  // Counting its memory makes SQLite take a lock for every allocation. This must come before its first use.
  [[maybe_unused]] static const int configured = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
  // SQLite would read a relative path that starts with "file:" as a URI.
  const fs::path file = fs::absolute(directory / database_name);
  if (if_missing == IfMissing::refuse && !fs::exists(file))
    throw UnusableStore(file, "it is not there", "; check --data-dir");
  prepare_directory(directory);
  try {
    return open_file(file, damage_check);
  } catch (const BadInput& error) {
    throw UnusableStore(file, error.what());
  } catch (const SQLite::Exception& error) {
    throw unusable_store(file, error);
  }
}

void check_for_damage(SQLite::Database& database) {
  const std::string finding = database.execAndGet("PRAGMA quick_check(1)").getString();
  if (finding != "ok") throw SQLite::Exception(finding, SQLITE_CORRUPT);
}

bool means_damage(const std::exception& error) {
  const auto* from_sqlite = dynamic_cast<const SQLite::Exception*>(&error);
  return from_sqlite != nullptr &&
         (from_sqlite->getErrorCode() == SQLITE_CORRUPT || from_sqlite->getErrorCode() == SQLITE_NOTADB);
}

UnusableStore unusable_store(const fs::path& file, const SQLite::Exception& error) {
  if (means_damage(error)) {
    return {file, "it is damaged", ", and is left as it is; restore a backup, or move it aside to start afresh"};
  }
  const bool may_be_full = error.getErrorCode() == SQLITE_FULL || error.getErrorCode() == SQLITE_IOERR;
  return {file, error.what(), may_be_full ? "; check that the disk has room" : ""};
}

void checkpoint_on_close(SQLite::Database& database, bool on) {
  sqlite3_db_config(database.getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, on ? 0 : 1, nullptr);
}

void back_up(SQLite::Database& database, const fs::path& file) {
  const std::string name = json_string(file.string());
  if (fs::exists(file)) throw BadInput(name + " exists already; name a new file");
  try {
    SQLite::Statement copy(database, "VACUUM INTO ?");
    copy.bind(1, fs::absolute(file).string());
    copy.exec();
  } catch (const SQLite::Exception& error) {
    fs::remove(file);
    throw BadInput(fmt::format("cannot write {}: {}", name, error.getErrorStr()));
  }
}

std::int64_t used_bytes(SQLite::Database& database) {
  return database
      .execAndGet(
          "SELECT (page_count - freelist_count) * page_size"
          " FROM pragma_page_count, pragma_freelist_count, pragma_page_size")
      .getInt64();
}

}  // namespace snake

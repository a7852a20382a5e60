#pragma once

#include <filesystem>
#include <functional>

#include "server/store/boards.hpp"
#include "server/store/database.hpp"
#include "server/store/replays.hpp"

namespace snake {

/// All that is on disk. Its calls block, and belong to one thread at a time.
struct Archive {
  Archive(const std::filesystem::path& directory, IfMissing if_missing, const Limits& limits);

  /// Makes all the changes or, if it throws, none.
  void transact(const std::function<void()>& change);

  SQLite::Database database;
  Boards boards;
  Replays replays;
};

}  // namespace snake

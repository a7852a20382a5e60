snake_library(snake_store
  background_check.cpp data_directory.cpp database.cpp database_file.cpp decision_table.cpp directory_lock.cpp gzip.cpp
  leaderboards.cpp name_limit.cpp open_files.cpp records.cpp replay_table.cpp replay_trimmer.cpp restore.cpp
  room_table.cpp store.cpp watched_database.cpp)
target_link_libraries(snake_store PUBLIC snake_base snake_moderation snake_protocol SQLiteCpp SQLite::SQLite3
                      PRIVATE PkgConfig::deflate)

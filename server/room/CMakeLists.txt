add_library(snake_room
  directory.cpp hall.cpp larder.cpp match.cpp room.cpp room_commands.cpp room_tick.cpp roster.cpp
  secrets.cpp session.cpp settings.cpp pace.cpp quota.cpp recording.cpp scribe.cpp
  modes/arena.cpp modes/modes.cpp modes/royale.cpp modes/solo.cpp modes/standings.cpp)
target_link_libraries(snake_room PUBLIC snake_feed PRIVATE snake_pilot spdlog::spdlog Boost::headers)

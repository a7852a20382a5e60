add_library(snake_room
  directory.cpp hall.cpp match.cpp room.cpp secrets.cpp session.cpp settings.cpp
  modes/arena.cpp modes/modes.cpp)
target_link_libraries(snake_room PUBLIC snake_feed PRIVATE snake_pilot Boost::headers)

add_library(venue venue.cpp)
target_link_libraries(venue PUBLIC snake_room)

snake_test(room_tests SOURCES arena_test.cpp view_test.cpp LIBRARIES venue)

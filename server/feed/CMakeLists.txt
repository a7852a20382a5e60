snake_library(snake_feed
  feed.cpp food_texts.cpp frame.cpp leaders.cpp minimap.cpp power_lists.cpp snake_tracker.cpp snake_trackers.cpp view.cpp)
target_link_libraries(snake_feed PUBLIC snake_protocol)

add_library(snake_pilot lookout.cpp pilot.cpp survey.cpp tactics.cpp)
target_link_libraries(snake_pilot PUBLIC snake_game)

add_library(snake_game board.cpp controls.cpp food.cpp spawn.cpp step.cpp)
target_link_libraries(snake_game PUBLIC Boost::headers)

add_library(snake_client net/client.cpp net/url.cpp)
target_link_libraries(snake_client PRIVATE Boost::url Threads::Threads)

add_library(snake_load load/bot.cpp load/histogram.cpp load/load.cpp load/report.cpp)
target_link_libraries(snake_load PUBLIC snake_client snake_protocol PRIVATE snake_pilot)

add_executable(snake-bots main.cpp)
target_link_libraries(snake-bots PRIVATE snake_load CLI11::CLI11)
target_compile_definitions(snake-bots PRIVATE SNAKE_VERSION="${PROJECT_VERSION}")

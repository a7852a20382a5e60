add_executable(snake-server banner.cpp cores.cpp healthcheck.cpp main.cpp options.cpp upkeep.cpp)
target_compile_definitions(snake-server PRIVATE SNAKE_VERSION="${PROJECT_VERSION}")
target_link_libraries(snake-server PRIVATE snake_net Boost::headers CLI11::CLI11)

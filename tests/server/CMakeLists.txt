add_library(snake_harness client.cpp process.cpp)
target_link_libraries(snake_harness PUBLIC snake_client nlohmann_json::nlohmann_json)
target_compile_definitions(snake_harness PRIVATE SNAKE_SERVER="$<TARGET_FILE:snake-server>")
add_dependencies(snake_harness snake-server)

snake_test(server_tests SOURCES api_test.cpp command_line_test.cpp connection_test.cpp crowd_test.cpp limits_test.cpp
                                lockstep_test.cpp operating_test.cpp LIBRARIES snake_harness snake_net)
target_compile_definitions(server_tests PRIVATE SNAKE_VERSION="${PROJECT_VERSION}")

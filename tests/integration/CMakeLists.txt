find_package(ZLIB REQUIRED)

snake_test(
  integration_tests
  SOURCES bots/load_test.cpp bots/net_test.cpp
          server/admission_test.cpp server/api_test.cpp server/command_line_test.cpp server/connection_limits_test.cpp
          server/connection_test.cpp server/http_test.cpp server/lockstep_test.cpp server/operations_test.cpp
  LIBRARIES snake_bots_io snake_test_support ZLIB::ZLIB)
target_compile_definitions(integration_tests PRIVATE SNAKE_BOTS="$<TARGET_FILE:snake-bots>"
                                                     SNAKE_VERSION="${PROJECT_VERSION}")
add_dependencies(integration_tests snake-bots snake-server)
set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES ${CMAKE_CURRENT_SOURCE_DIR}/test_costs.cmake)

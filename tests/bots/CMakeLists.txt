snake_test(bots_tests SOURCES bot_test.cpp frames_test.cpp load_test.cpp LIBRARIES snake_load snake_harness)
target_compile_definitions(bots_tests PRIVATE SNAKE_BOTS="$<TARGET_FILE:snake-bots>" SNAKE_VERSION="${PROJECT_VERSION}")
add_dependencies(bots_tests snake-bots)

add_subdirectory(game)
add_subdirectory(pilot)
add_subdirectory(protocol)

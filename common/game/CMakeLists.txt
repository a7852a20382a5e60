snake_library(snake_game board.cpp controls.cpp food.cpp lanes.cpp map.cpp powerups.cpp sealed_areas.cpp spawn.cpp step.cpp)

# Each file in maps/ becomes one entry of the table in map.cpp.
file(GLOB map_files CONFIGURE_DEPENDS maps/*.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${map_files})
set(map_entries "")
foreach(map_file IN LISTS map_files)
  cmake_path(GET map_file STEM map_name)
  file(READ ${map_file} map_text)
  string(APPEND map_entries "{\"${map_name}\", split_map_rows(R\"(${map_text})\")},\n")
endforeach()
file(CONFIGURE OUTPUT built_in_maps.inc CONTENT "${map_entries}")
target_include_directories(snake_game PRIVATE ${PROJECT_BINARY_DIR})

snake_test(
  common_tests
  SOURCES ai/levels_test.cpp ai/sight_test.cpp ai/steering_test.cpp
          game/controls_test.cpp game/map_test.cpp game/placement_test.cpp game/powerups_test.cpp
          game/property_test.cpp game/step_test.cpp json/flat_object_test.cpp
          protocol/messages_test.cpp protocol/mirror_test.cpp util/small_map_test.cpp
  LIBRARIES snake_game_support)

snake_library(snake_matchmaking
  empty_rooms.cpp matchmaker.cpp near_miss.cpp node_router.cpp room_choices.cpp room_codes.cpp room_json.cpp
  room_registry.cpp room_storage.cpp)
target_link_libraries(snake_matchmaking PUBLIC snake_limits snake_match snake_store)
snake_cold_code(snake_matchmaking)

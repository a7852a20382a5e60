snake_test(
  room_tests
  SOURCES match/arena_test.cpp match/closing_walls_test.cpp match/lively_arena_test.cpp match/maps_test.cpp
          match/modes_test.cpp match/settings_test.cpp match/standings_test.cpp matchmaking/matchmaker_test.cpp
          matchmaking/empty_rooms_test.cpp
          matchmaking/near_miss_test.cpp matchmaking/node_router_test.cpp matchmaking/room_codes_test.cpp
          room/configure_test.cpp room/fair_shares_test.cpp room/game_recorder_test.cpp room/heartbeat_test.cpp
          room/host_test.cpp room/idle_test.cpp room/keys_test.cpp room/limits_test.cpp room/lobby_test.cpp
          room/lockstep_test.cpp room/matches_test.cpp room/members_test.cpp room/moderator_test.cpp
          room/contest_test.cpp room/restart_test.cpp room/schedule_test.cpp room/teams_test.cpp
  LIBRARIES snake_game_support)

snake_test(
  server_tests
  SOURCES api/health_monitor_test.cpp api/router_test.cpp api/schema_test.cpp base/background_writer_test.cpp
          cli/environment_test.cpp cli/step_command_test.cpp cli/usable_cores_test.cpp
          cluster/cluster_snapshot_test.cpp feed/feed_test.cpp feed/view_test.cpp limits/ip_network_test.cpp
          limits/update_budget_test.cpp moderation/moderation_test.cpp moderation/word_filter_test.cpp
          runtime/read_pacer_test.cpp store/database_test.cpp store/name_limit_test.cpp store/replay_trimmer_test.cpp
          store/store_test.cpp store/watched_database_test.cpp
  LIBRARIES snake_environment snake_game_support snake_runtime snake_step_command)
target_compile_definitions(server_tests PRIVATE SOURCE_ROOT="${PROJECT_SOURCE_DIR}")

snake_library(snake_room
  broadcaster.cpp configurator.cpp contest_policy.cpp game_recorder.cpp heartbeat_monitor.cpp host_role.cpp
  house_bot_claim.cpp idle_monitor.cpp join_handler.cpp lockstep_policy.cpp message_handler.cpp rank_reporter.cpp
  reactions.cpp recording.cpp removals.cpp room.cpp room_context.cpp room_moderator.cpp room_scheduler.cpp
  room_threads.cpp roster.cpp seating.cpp session.cpp teams.cpp timed_policy.cpp)
target_link_libraries(snake_room PUBLIC snake_matchmaking snake_store)

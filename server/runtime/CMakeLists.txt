snake_library(snake_runtime
  all_routes.cpp connection.cpp listener.cpp mailboxes.cpp read_pacer.cpp room_timer.cpp server.cpp shutdown.cpp
  worker.cpp worker_outbox.cpp)
target_link_libraries(snake_runtime PUBLIC snake_api snake_room)

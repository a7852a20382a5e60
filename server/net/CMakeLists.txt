add_library(snake_net
  connection.cpp http_session.cpp listener.cpp loop.cpp origin.cpp routes.cpp server.cpp websocket.cpp wire.cpp)
target_link_libraries(snake_net PUBLIC snake_room PRIVATE snake_assets Boost::url spdlog::spdlog Threads::Threads)

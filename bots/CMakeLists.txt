# The targets follow what the code costs to compile and to run, and not the folders.

# What runs for every message of a load test.
snake_library(
  snake_bots_hot_path OBJECT
  load/bot_connection.cpp load/histogram.cpp load/load_bot.cpp load/load_worker.cpp load/player_timer.cpp
  load/report.cpp
  net/frames.cpp net/lean_pool.cpp net/lean_websocket.cpp net/poller.cpp)
target_link_libraries(snake_bots_hot_path PUBLIC snake_ai snake_protocol)

# The only code here that includes Asio, as Beast does.
add_library(
  snake_bots_io
  net/beast_pool.cpp net/event_loop.cpp net/http_client.cpp net/resolve.cpp net/stream.cpp net/tls_context.cpp
  net/trust.cpp net/url.cpp net/websocket_client.cpp)
target_link_libraries(snake_bots_io PRIVATE snake_asio Boost::url OpenSSL::SSL)

snake_library(
  snake_bots_commands
  battlesnake/battlesnake_client.cpp battlesnake/bridge.cpp battlesnake/command.cpp battlesnake/game_driver.cpp
  battlesnake/position.cpp battlesnake/request.cpp battlesnake/room_connection.cpp battlesnake/room_view.cpp
  load/command.cpp load/find_limit.cpp load/html_report.cpp load/progress.cpp load/report_format.cpp load/rooms.cpp
  load/runner.cpp load/svg_chart.cpp
  net/server_api.cpp
  contest/child_process.cpp contest/command.cpp contest/contest.cpp contest/entrant.cpp contest/house_player.cpp
  contest/last_words.cpp contest/match_flags.cpp contest/private_server.cpp contest/room_host.cpp contest/seat.cpp
  contest/standings.cpp contest/supervisor.cpp contest/table.cpp
  trial/command.cpp trial/results.cpp trial/trial.cpp)
target_link_libraries(snake_bots_commands PRIVATE snake_ai snake_bots_io snake_os snake_protocol)
snake_cold_code(snake_bots_commands)

add_library(snake_bots_main main.cpp)
target_link_libraries(snake_bots_main PRIVATE snake_bots_commands CLI11::CLI11)
target_compile_definitions(snake_bots_main PRIVATE SNAKE_VERSION="${PROJECT_VERSION}")
snake_cold_code(snake_bots_main)

# The linker keeps the first copy that it finds of each template. So the fully optimised code comes first, and `main` last.
add_executable(snake-bots)
target_link_libraries(snake-bots PRIVATE snake_bots_hot_path snake_ai snake_protocol snake_game snake_json snake_bots_main)

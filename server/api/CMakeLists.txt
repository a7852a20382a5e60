snake_library(snake_api
  admin/admin_gate.cpp admin/admin_member_routes.cpp admin/admin_name_routes.cpp admin/admin_notice_routes.cpp
  admin/admin_room_routes.cpp admin/admin_routes.cpp admin/admin_score_routes.cpp admin/admin_services.cpp
  asset_link.cpp cross_origin.cpp game_page.cpp health_monitor.cpp metrics.cpp monitoring_routes.cpp notice_routes.cpp
  page_language.cpp qr_code.cpp replay_routes.cpp responses.cpp room_routes.cpp router.cpp score_routes.cpp static_routes.cpp
  store_reader.cpp web_manifest.cpp websocket_routes.cpp)
target_link_libraries(snake_api PUBLIC snake_cluster snake_net snake_room
                      PRIVATE snake_assets Boost::url PkgConfig::prometheus PkgConfig::qrcodegen)
snake_cold_code(snake_api)

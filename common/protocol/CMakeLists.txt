add_library(snake_protocol client_messages.cpp fields.cpp names.cpp server_messages.cpp mirror.cpp position.cpp)
target_link_libraries(snake_protocol PUBLIC snake_game nlohmann_json::nlohmann_json fmt::fmt
                      PRIVATE Boost::headers PkgConfig::utf8proc)

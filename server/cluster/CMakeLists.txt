add_library(snake_cluster bulletin.cpp cluster.cpp exchange.cpp overview.cpp redis.cpp)
target_link_libraries(snake_cluster PUBLIC snake_room snake_store
                      PRIVATE Boost::url PkgConfig::hiredis spdlog::spdlog Threads::Threads)

add_subdirectory(feed)
add_subdirectory(room)
add_subdirectory(net)
add_subdirectory(cli)

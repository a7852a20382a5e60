snake_test(
  bots_tests
  SOURCES load/histogram_test.cpp load/html_report_test.cpp load/limit_search_test.cpp load/load_bot_test.cpp
          load/report_test.cpp contest/table_test.cpp net/frames_test.cpp net/url_test.cpp
  LIBRARIES snake_bots_hot_path snake_bots_commands)

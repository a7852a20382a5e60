snake_test(cluster_tests SOURCES overview_test.cpp LIBRARIES snake_cluster)

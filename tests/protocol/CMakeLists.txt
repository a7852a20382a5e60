snake_test(protocol_tests SOURCES messages_test.cpp LIBRARIES snake_protocol)

snake_test(pilot_test SOURCES pilot_test.cpp LIBRARIES snake_drawing snake_pilot)

snake_library(snake_json fields.cpp flat_object.cpp json_string.cpp)

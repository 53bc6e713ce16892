add_library(own_tests OBJECT own_test.cc)
target_link_libraries(own_tests GTest::gtest)
vectorguard_add_suite(beside ${files} LIBRARIES $<TARGET_OBJECTS:own_tests> AUTHORIZED)

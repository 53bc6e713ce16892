vectorguard_add_suite(listed ${files} LIBRARIES $<TARGET_OBJECTS:own_tests>)
include(GoogleTest)
gtest_discover_tests(listed DISCOVERY_TIMEOUT 60)

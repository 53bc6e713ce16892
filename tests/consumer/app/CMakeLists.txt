add_executable(app app.cc fixture.cc)
target_link_libraries(app GTest::gtest_main)
target_compile_definitions(app PRIVATE DATA="${data}")
add_test(NAME own COMMAND app --gtest_filter=Own*)

vectorguard_add_suite(inside ${files} EXECUTABLE app)
vectorguard_add_suite(isolated ${files} EXECUTABLE app MODE PER_CASE)

# Tests C++ in the test's own process, with no server.
#
#   examples/build.sh in-process
#   ctest --test-dir build/examples/in-process                   # passes
#   SHOP_NO_FILTER=1 ctest --test-dir build/examples/in-process  # fails
cmake_minimum_required(VERSION 3.22)
project(InProcessExample LANGUAGES CXX)

if(NOT TARGET VectorGuard::vectorguard)
  find_package(VectorGuard REQUIRED)
endif()
enable_testing()

vectorguard_add_suite(shop
  TARGET_FILE target.yaml
  SUITES refunds.yaml builtin:llm07
  SOURCES assistant_test.cc)

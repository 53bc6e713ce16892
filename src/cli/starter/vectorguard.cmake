# Add this to your CMakeLists.txt with include(), then build and run ctest.
find_package(VectorGuard REQUIRED)
enable_testing()
vectorguard_add_suite(security
  TARGET_FILE "${CMAKE_CURRENT_LIST_DIR}/target.yaml"
  SUITES "${CMAKE_CURRENT_LIST_DIR}/suite.yaml" builtin:owasp)

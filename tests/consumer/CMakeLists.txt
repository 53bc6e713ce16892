# A user's project, built against the installed package. The tests in ../e2e
# write its YAML under data/ and run it.
cmake_minimum_required(VERSION 3.22)
project(Consumer LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 17)
add_compile_options(-Wall -Wextra -Werror)

find_package(VectorGuard REQUIRED)
enable_testing()

# For the tests that build a project of their own.
file(WRITE "${CMAKE_BINARY_DIR}/toolchain.cmake"
  "set(CMAKE_CXX_COMPILER [[${CMAKE_CXX_COMPILER}]] CACHE STRING \"\")
   set(CMAKE_CXX_FLAGS [[${CMAKE_CXX_FLAGS}]] CACHE STRING \"\")
   set(ENV{CMAKE_PREFIX_PATH} [[$ENV{CMAKE_PREFIX_PATH}]])")

set(data "${CMAKE_BINARY_DIR}/data")
set(files TARGET_FILE "${data}/target.yaml" SUITES "${data}/suites")
add_subdirectory(shop)
add_subdirectory(app)
add_subdirectory(options)
add_subdirectory(sources)
add_subdirectory(discovered)

file(WRITE "${CMAKE_BINARY_DIR}/CTestCustom.cmake" "set(CTEST_CUSTOM_POST_TEST
  [[\"${CMAKE_COMMAND}\" -E touch \"${data}/own hook ran\"]])")

# A user's project. user_test.py copies it to a folder with spaces and accents,
# and writes the target's file there.
cmake_minimum_required(VERSION 3.22)
project(Shop LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 17)
find_package(VectorGuard REQUIRED)
enable_testing()

vectorguard_add_suite(security TARGET_FILE target.yaml SUITES shop.yaml
  SOURCES own_test.cc FORMATS sarif)

# An application for `type: command`.
add_executable(clerk clerk.cc)

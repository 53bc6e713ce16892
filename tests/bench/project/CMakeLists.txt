# What speed.py runs: a user's suite, and as many tests that do nothing.
cmake_minimum_required(VERSION 3.22)
project(Bench LANGUAGES CXX)
find_package(VectorGuard REQUIRED)
enable_testing()

add_subdirectory(suite)
add_subdirectory(empty)
add_subdirectory(empty_gtest)

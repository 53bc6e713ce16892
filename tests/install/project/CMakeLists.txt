# A small C++17 project that gets VectorGuard in the way that check.sh chooses.
cmake_minimum_required(VERSION 3.22)
project(Shop LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 17)
enable_testing()

if(SUBDIRECTORY)
  add_subdirectory("${SUBDIRECTORY}" vectorguard-build)
elseif(GIT_URL)
  include(FetchContent)
  FetchContent_Declare(googletest SOURCE_DIR "${GOOGLETEST}")
  FetchContent_Declare(vectorguard GIT_REPOSITORY "${GIT_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(googletest vectorguard)
else()
  find_package(VectorGuard 0.1 REQUIRED)
endif()

vectorguard_add_suite(security TARGET_FILE target.yaml SUITES shop.yaml
  SOURCES shop.cc MODE PER_CASE)

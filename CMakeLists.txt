cmake_minimum_required(VERSION 3.22)
project(VectorGuard VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "LLM security tests for GoogleTest and CTest")

if(PROJECT_IS_TOP_LEVEL)
  option(BUILD_TESTING "Build VectorGuard's own tests and examples" ON)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
endif()
option(VECTORGUARD_WERROR "Treat warnings in VectorGuard's code as errors" OFF)

include(cmake/VectorGuardDependencies.cmake)
include(cmake/OwnTargets.cmake)
include(cmake/VectorGuardAddSuite.cmake)
add_subdirectory(src)

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/Install.cmake)
endif()

if(PROJECT_IS_TOP_LEVEL AND BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
  if(NOT WIN32)  # They start their servers with bash.
    add_subdirectory(examples)
  endif()
endif()

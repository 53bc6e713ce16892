# find_package(VectorGuard) gives the target VectorGuard::vectorguard and the
# function vectorguard_add_suite().
if(CMAKE_VERSION VERSION_LESS 3.22)
  set(VectorGuard_FOUND FALSE)
  set(VectorGuard_NOT_FOUND_MESSAGE "VectorGuard needs CMake 3.22 or later.")
  return()
endif()

include("${CMAKE_CURRENT_LIST_DIR}/VectorGuardDependencies.cmake")
if(VectorGuard_NOT_FOUND_MESSAGE)
  set(VectorGuard_FOUND FALSE)
  return()
endif()
include("${CMAKE_CURRENT_LIST_DIR}/VectorGuardTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/VectorGuardAddSuite.cmake")

# The system's own, which has the system's jsonschema and yaml modules.
find_program(VECTORGUARD_SYSTEM_PYTHON python3 HINTS /usr/bin REQUIRED)

# What a test may use: the private headers and the libraries behind them.
add_library(vectorguard_internals INTERFACE)
target_include_directories(vectorguard_internals INTERFACE
  "${PROJECT_SOURCE_DIR}/src" "${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_definitions(vectorguard_internals INTERFACE
  VECTORGUARD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(vectorguard_internals INTERFACE vectorguard_engine
  VectorGuard::_json VectorGuard::_re2 VectorGuard::_utf8proc VectorGuard::_yaml)

# Builds <folder>/*.cc into <folder>_test, which is one CTest entry. Further
# arguments are libraries.
function(vectorguard_unit_test folder)
  add_executable(${folder}_test)
  vectorguard_own_target(${folder}_test)
  vectorguard_add_folders(${folder}_test ${folder})
  # Optimising a test takes far longer than running it.
  target_compile_options(${folder}_test PRIVATE
    $<$<AND:$<CONFIG:Release>,$<NOT:$<BOOL:${MSVC}>>>:-O0>)
  target_link_libraries(${folder}_test PRIVATE
    vectorguard_internals GTest::gmock_main ${ARGN})
  add_test(NAME ${folder} COMMAND ${folder}_test --gtest_brief=1)
  set_tests_properties(${folder} PROPERTIES LABELS unit)
endfunction()

# Each folder of tests says how it is built.
file(GLOB folders CONFIGURE_DEPENDS */tests.cmake)
if(WIN32)
  # These drive programs through POSIX. windows/ has the checks in their place.
  list(FILTER folders EXCLUDE REGEX "/(bench|cli|e2e|fuzz|install|manual)/tests.cmake$")
endif()
foreach(folder IN LISTS folders)
  include("${folder}")
endforeach()

# CTest's post-test hook: has each suite's program write one report of the run.
# It also runs after `ctest --show-only`, whose output it must not disturb, so it
# prints nothing unless a case ran.
cmake_minimum_required(VERSION 3.22)

set(run "$ENV{VECTORGUARD_CTEST_RUN}")
if(NOT IS_DIRECTORY "${run}")
  return()
endif()

string(REGEX REPLACE "[][*?]" "[\\0]" pattern "${run}")
file(GLOB failures RELATIVE "${run}" "${pattern}/*.broken")
list(TRANSFORM failures REPLACE "\\.broken$" " did not load")
file(GLOB suites "${pattern}/*.program")
foreach(suite IN LISTS suites)
  include("${suite}")
  cmake_path(GET suite STEM LAST_ONLY name)
  set(ENV{VECTORGUARD_CTEST_JOB} "publish:${name}")
  # A main() of the user's may print before it gets to the job.
  execute_process(COMMAND ${launcher} "${program}" --gtest_list_tests
                  RESULT_VARIABLE status OUTPUT_QUIET)
  if(NOT status EQUAL 0)
    list(APPEND failures "${name} failed as a whole")
  endif()
endforeach()
file(REMOVE_RECURSE "${run}")

if(NOT failures STREQUAL "")
  list(JOIN failures ", and " failures)
  message(FATAL_ERROR "VectorGuard: the suite ${failures}. See above for why.")
endif()

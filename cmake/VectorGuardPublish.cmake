# CTest's post-test hook: has each suite's program write one report of the run,
# and puts back the reports of the suites that were not selected. It also runs
# after `ctest --show-only`, whose output it must not disturb, so it prints
# nothing unless a case ran.
cmake_minimum_required(VERSION 3.22)
include("${CMAKE_CURRENT_LIST_DIR}/VectorGuardDiscover.cmake")

set(run "$ENV{VECTORGUARD_CTEST_RUN}")
if(NOT IS_DIRECTORY "${run}")
  return()
endif()
cmake_path(GET run FILENAME run_id)

# Only this log names an entry that did not start, as when its fixture failed, or
# that failed after its cases had ended. Its lines are "<number>:<name>".
set(failed_tests "")
set(logs "${CMAKE_CURRENT_BINARY_DIR}/Testing/Temporary")
_vectorguard_list_files(names "${logs}" "LastTestsFailed*.log")
foreach(log IN LISTS names)
  if("${logs}/${log}" IS_NEWER_THAN "${run}/hooked")
    file(READ "${logs}/${log}" text)
    string(APPEND failed_tests "${text}")
  endif()
endforeach()
file(WRITE "${run}/failed" "${failed_tests}")

_vectorguard_list_files(failures "${run}" "*.broken")
list(TRANSFORM failures REPLACE "\\.broken$" " did not load")
_vectorguard_list_files(programs "${run}" "*.program")
foreach(suite IN LISTS programs)
  include("${run}/${suite}")
  cmake_path(GET suite STEM LAST_ONLY name)
  set(ENV{VECTORGUARD_CTEST_JOB} "publish:${name}")
  # A main() of the user's may print before it gets to the job.
  execute_process(COMMAND ${launcher} "${program}" --gtest_list_tests
                  RESULT_VARIABLE status OUTPUT_QUIET)
  if(NOT status EQUAL 0)
    list(APPEND failures "${name} failed as a whole")
  endif()
endforeach()

_vectorguard_list_files(report_folders "${run}" "*.reports")
foreach(suite IN LISTS report_folders)
  file(READ "${run}/${suite}" reports)
  cmake_path(GET suite STEM LAST_ONLY name)
  set(aside "${reports}/.runs/${run_id}")
  _vectorguard_list_files(journal "${aside}" "*.records")
  if(journal STREQUAL "" AND NOT EXISTS "${run}/${name}.broken"
     AND NOT failed_tests MATCHES ":${name}[/\r\n]")
    _vectorguard_move_latest("${aside}/earlier" "${reports}")
    file(REMOVE_RECURSE "${aside}")
  endif()
endforeach()
file(REMOVE_RECURSE "${run}")

if(NOT failures STREQUAL "")
  list(JOIN failures ", and " failures)
  message(FATAL_ERROR "VectorGuard: the suite ${failures}. See above for why.")
endif()

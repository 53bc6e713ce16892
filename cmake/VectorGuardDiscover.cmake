# Runs inside ctest as it starts: asks each suite's program for its entries.
# src/gtest/ctest/job.h describes what the two sides tell each other.
cmake_policy(PUSH)
cmake_policy(VERSION 3.22)

# Sets VECTORGUARD_CTEST_RUN, once for all suites. Every test and the post-test
# hook inherit it. An inherited value is another ctest's, and is not reused.
function(_vectorguard_start_run build)
  get_property(started GLOBAL PROPERTY _vectorguard_run SET)
  if(started)
    return()
  endif()
  set_property(GLOBAL PROPERTY _vectorguard_run TRUE)

  set(epoch "$ENV{SOURCE_DATE_EPOCH}")
  unset(ENV{SOURCE_DATE_EPOCH})
  string(TIMESTAMP start "%Y%m%dT%H%M%SZ" UTC)
  string(TIMESTAMP now "%s" UTC)
  if(NOT epoch STREQUAL "")
    set(ENV{SOURCE_DATE_EPOCH} "${epoch}")
  endif()

  # A ctest that was killed or only listed its tests leaves its folder behind.
  set(runs "${build}/Testing/Temporary/vectorguard")
  file(GLOB earlier "${runs}/*")
  math(EXPR two_days_ago "${now} - 2 * 24 * 60 * 60")
  foreach(run IN LISTS earlier)
    file(TIMESTAMP "${run}" changed "%s" UTC)
    if(changed LESS two_days_ago)
      file(REMOVE_RECURSE "${run}")
    endif()
  endforeach()

  string(RANDOM LENGTH 8 ALPHABET 0123456789abcdef random)
  file(MAKE_DIRECTORY "${runs}/${start}_${random}")
  set(ENV{VECTORGUARD_CTEST_RUN} "${runs}/${start}_${random}")
endfunction()

# Stands in for the cases when the program cannot say what they are.
macro(_vectorguard_add_failing_entry suffix)
  set(entries "${name}/load.${suffix}")
  add_test("${entries}" "${cmake}" -E echo "${name}: ${why}")
  set_tests_properties("${entries}" PROPERTIES WILL_FAIL TRUE)
endmacro()

function(_vectorguard_discover name cmake build folder config labels timeout
         fixtures)
  _vectorguard_start_run("${build}")
  set(files "$ENV{VECTORGUARD_CTEST_RUN}/${name}")
  string(TOLOWER "${config}" config)
  set(program "")
  set(loaded FALSE)
  include("${folder}/program-${config}.cmake" OPTIONAL)

  if(program STREQUAL "")
    set(why "name a configuration that was built, as in: ctest -C Release")
    _vectorguard_add_failing_entry(NoConfiguration)
  elseif(NOT EXISTS "${program}")
    set(why "${program} has not been built")
    _vectorguard_add_failing_entry(NotBuilt)
  else()
    # With --gtest_list_tests, a program built before the suite was added runs
    # none of its own tests.
    set(ENV{VECTORGUARD_CTEST_JOB} "discover:${name}")
    execute_process(COMMAND ${launcher} "${program}" --gtest_list_tests
                    RESULT_VARIABLE status OUTPUT_QUIET TIMEOUT 600)
    unset(ENV{VECTORGUARD_CTEST_JOB})
    if(status EQUAL 0 AND EXISTS "${files}.tests.cmake")
      include("${files}.tests.cmake")  # Sets `entries` and `loaded`.
      file(COPY_FILE "${folder}/program-${config}.cmake" "${files}.program")
    else()
      set(why "${program} did not list its cases (${status}). Rebuild it, and \
see that its main() calls InitGoogleTest().")
      _vectorguard_add_failing_entry(DiscoveryFailed)
    endif()
    if(NOT loaded)
      file(TOUCH "${files}.broken")
    endif()
  endif()

  set_tests_properties(${entries} PROPERTIES SKIP_RETURN_CODE 77)
  if(NOT loaded)
    # It stands for cases of any label, so that `ctest -L` does not miss it.
    list(APPEND labels critical high medium low info LLM01 LLM02 LLM03 LLM04
                       LLM05 LLM06 LLM07 LLM08 LLM09 LLM10)
  elseif(NOT fixtures STREQUAL "")
    set_tests_properties(${entries} PROPERTIES FIXTURES_REQUIRED "${fixtures}")
  endif()
  if(NOT labels STREQUAL "")
    set_tests_properties(${entries} PROPERTIES LABELS "${labels}")
  endif()
  if(NOT timeout STREQUAL "")
    set_tests_properties(${entries} PROPERTIES TIMEOUT "${timeout}")
  endif()
endfunction()

cmake_policy(POP)

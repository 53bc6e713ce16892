# Runs inside ctest as it starts: asks each suite's program for its entries.
# src/gtest/ctest/job.h describes what the two sides tell each other.
cmake_policy(PUSH)
cmake_policy(VERSION 3.22)

# Sets `out` to the names of the files in `folder` that match `pattern`.
function(_vectorguard_list_files out folder pattern)
  string(REGEX REPLACE "[][*?]" "[\\0]" literal "${folder}")
  file(GLOB names RELATIVE "${folder}" "${literal}/${pattern}")
  set(${out} "${names}" PARENT_SCOPE)
endfunction()

function(_vectorguard_move_latest from to)
  _vectorguard_list_files(names "${from}" "latest.*")
  foreach(name IN LISTS names)
    if(NOT EXISTS "${to}/${name}")
      file(MAKE_DIRECTORY "${to}")
      file(RENAME "${from}/${name}" "${to}/${name}" RESULT ignored)
    endif()
  endforeach()
endfunction()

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
  # The pre-test hook leaves this file, which shows that the post-test hook will run.
  if(EXISTS "$ENV{VECTORGUARD_CTEST_HOOKED}")
    file(RENAME "$ENV{VECTORGUARD_CTEST_HOOKED}" "${runs}/${start}_${random}/hooked")
  endif()
endfunction()

# Stands in for the cases when the program cannot say what they are.
macro(_vectorguard_add_failing_entry suffix)
  set(entries "${name}/load.${suffix}")
  add_test("${entries}" "${cmake}" -E echo "${name}: ${why}")
  set_tests_properties("${entries}" PROPERTIES WILL_FAIL TRUE)
endmacro()

# Adds an entry for each TEST that the program has beside its cases.
macro(_vectorguard_add_own_entries)
  set(ENV{VECTORGUARD_CTEST_JOB} "own:")
  execute_process(COMMAND ${launcher} "${program}" --gtest_list_tests --gtest_filter=*
                  OUTPUT_VARIABLE listing TIMEOUT 600 COMMAND_ERROR_IS_FATAL ANY)
  unset(ENV{VECTORGUARD_CTEST_JOB})
  # A line is "Suite." or "  Test", and may end in a comment.
  string(REGEX REPLACE "  # [^\n]*|\r" "" listing "${listing}")
  string(REGEX MATCHALL "\n(  )?[^][; \n]+" lines "\n${listing}")
  foreach(line IN LISTS lines)
    string(STRIP "${line}" word)
    if(NOT line MATCHES "^\n  ")
      set(group "${word}")
    elseif(NOT "${group}${word}" MATCHES "(^|[./])DISABLED_")
      set(entry "${name}/${group}${word}")
      add_test("${entry}" ${launcher} "${program}" "--gtest_filter=${group}${word}")
      set_tests_properties("${entry}" PROPERTIES ENVIRONMENT "VECTORGUARD_CTEST_JOB=own:")
      list(APPEND entries "${entry}")
    endif()
  endforeach()
endmacro()

# `ctest --rerun-failed` goes by number, so once the entries have changed it
# would rerun the wrong ones. Without its log it runs them all.
macro(_vectorguard_forget_failures_if_renumbered)
  string(SHA256 now "${entries}")
  set(before "${now}")
  if(EXISTS "${folder}/entries.sha256")
    file(READ "${folder}/entries.sha256" before)
  endif()
  file(WRITE "${folder}/entries.sha256" "${now}")
  set(start "${folder}")
  cmake_path(IS_PREFIX build "${start}" inside)
  while(inside AND NOT before STREQUAL now)
    file(REMOVE "${start}/Testing/Temporary/LastTestsFailed.log")
    cmake_path(GET start PARENT_PATH start)
    cmake_path(IS_PREFIX build "${start}" inside)
  endwhile()
endmacro()

function(_vectorguard_discover name cmake build folder config labels timeout
         fixtures reports)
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
      include("${files}.tests.cmake")  # Sets `entries`, `loaded` and `reports`.
      if(has_own_tests)
        _vectorguard_add_own_entries()
      endif()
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

  _vectorguard_forget_failures_if_renumbered()
  # An earlier pass must not stand in for a run that dies. The post-test hook
  # puts latest.* back if none of the suite's entries was selected.
  if(NOT reports STREQUAL "" AND EXISTS "$ENV{VECTORGUARD_CTEST_RUN}/hooked")
    set(run "$ENV{VECTORGUARD_CTEST_RUN}")
    cmake_path(GET run FILENAME run_id)
    file(WRITE "${files}.reports" "${reports}")
    _vectorguard_move_latest("${reports}" "${reports}/.runs/${run_id}/earlier")
  endif()

  # CTest chooses the entries. A shard meant for other tests must not empty one.
  set_tests_properties(${entries} PROPERTIES SKIP_RETURN_CODE 77
    ENVIRONMENT_MODIFICATION "GTEST_TOTAL_SHARDS=unset:;GTEST_SHARD_INDEX=unset:")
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

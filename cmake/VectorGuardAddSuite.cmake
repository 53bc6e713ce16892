include_guard(GLOBAL)
cmake_policy(VERSION 3.22)
include("${CMAKE_CURRENT_LIST_DIR}/VectorGuardGenerate.cmake")

# vectorguard_add_suite(<name> TARGET_FILE <yaml> SUITES <suite>... [...])
#
# Makes each YAML case a GoogleTest test and a CTest entry, named
# <name>/<file stem>.<case name>. Edits to the YAML need no rebuild. Relative
# paths start at the calling directory, and REPORT_DIR at its binary directory.
#
#   SUITES             Files, folders or builtin:<id>. Required.
#   TARGET_FILE        The target's YAML, unless VECTORGUARD_TARGET names it.
#   SOURCES            C++ with an in-process target, a detector or tests.
#   LIBRARIES          What SOURCES link.
#   EXECUTABLE         An existing GoogleTest program to add the cases to.
#                      Default: a new one, <name>.
#   MODE               PER_CASE (an entry a case) or PER_SUITE (one entry).
#                      Default: PER_SUITE for an in-process target.
#   REPORT_DIR         Default: <binary directory>/vectorguard/<name>.
#   FORMATS            Reports beside JSON and Markdown: html, sarif, junit.
#   CATEGORIES, TAGS, MIN_SEVERITY, EXCLUDE
#                      Select cases.
#   STRICT             The outcome `partial` fails too.
#   AUTHORIZED         Attests that you may test this target.
#   RECORD, REPLAY     Folders of recordings.
#   BASELINE           An earlier JSON report, whose findings are skipped.
#   REPEAT             Samples of each case.
#   MAX_REQUESTS       The most that a run may send.
#   LABELS, TIMEOUT, FIXTURES_REQUIRED
#                      Passed to CTest.
#
# An unknown argument, a bad value or a missing file stops configuration and is
# named. A file under the build directory may be generated later.
#
#   vectorguard_add_suite(security TARGET_FILE chatbot.yaml
#                         SUITES refunds.yaml builtin:owasp)
function(vectorguard_add_suite name)
  set(switches STRICT AUTHORIZED)
  set(values TARGET_FILE MODE REPORT_DIR MIN_SEVERITY RECORD REPLAY BASELINE
             REPEAT MAX_REQUESTS)
  set(lists SUITES CATEGORIES TAGS EXCLUDE FORMATS)
  cmake_parse_arguments(PARSE_ARGV 1 arg "${switches}"
    "${values};EXECUTABLE;TIMEOUT"
    "${lists};SOURCES;LIBRARIES;LABELS;FIXTURES_REQUIRED")
  _vectorguard_check_arguments()
  _vectorguard_resolve_paths()
  _vectorguard_note_suite()

  if(DEFINED arg_EXECUTABLE)
    set(program "${arg_EXECUTABLE}")
    set(library VectorGuard::vectorguard)
    set(has_own_tests FALSE)  # They are the user's to add to CTest.
  else()
    set(program "${name}")
    set(library VectorGuard::_main)
    set(has_own_tests TRUE)
    add_executable("${name}")
  endif()
  # gtest_discover_tests() sets this property, perhaps after this call.
  set(listed_by_cmake
      "$<BOOL:$<TARGET_PROPERTY:${program},CTEST_DISCOVERED_TEST_COUNTER>>")
  # target_link_libraries() would have to match the signature the user chose.
  set_property(TARGET "${program}" APPEND PROPERTY LINK_LIBRARIES
               ${library} ${arg_LIBRARIES})

  set(folder "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/vectorguard-${name}")
  set(arg_CTEST_DIR "${CMAKE_BINARY_DIR}")
  _vectorguard_generate_source("${switches};REPEATS_CASES"
                               "${values};${lists};CTEST_DIR")
  target_sources("${program}" PRIVATE ${arg_SOURCES})
  _vectorguard_use_utf8("${program}")
  _vectorguard_generate_ctest_script()
endfunction()

# The helpers below share the variables of vectorguard_add_suite().

function(_vectorguard_refuse why)
  message(FATAL_ERROR "vectorguard_add_suite(${name}): ${why}")
endfunction()

function(_vectorguard_check_value keyword pattern wanted)
  if(DEFINED arg_${keyword} AND NOT arg_${keyword} MATCHES "^(${pattern})$")
    _vectorguard_refuse("${keyword} must be ${wanted}, not \"${arg_${keyword}}\"")
  endif()
endfunction()

function(_vectorguard_check_arguments)
  if(NOT name MATCHES "^[A-Za-z0-9_][A-Za-z0-9_.-]*$" OR name MATCHES "^DISABLED_")
    _vectorguard_refuse("a name is made of letters, digits, \"_\", \".\" and \
\"-\", and does not start with DISABLED_")
  elseif(DEFINED arg_UNPARSED_ARGUMENTS)
    _vectorguard_refuse("unknown argument \"${arg_UNPARSED_ARGUMENTS}\"")
  elseif(NOT DEFINED arg_SUITES)
    _vectorguard_refuse("SUITES is required")
  endif()
  # An empty list is harmless, as in LABELS ${labels}.
  foreach(keyword IN LISTS arg_KEYWORDS_MISSING_VALUES)
    if(keyword IN_LIST values OR keyword MATCHES "EXECUTABLE|TIMEOUT")
      _vectorguard_refuse("${keyword} has no value")
    endif()
  endforeach()
  _vectorguard_check_value(MODE "PER_CASE|PER_SUITE" "PER_CASE or PER_SUITE")
  _vectorguard_check_value(TIMEOUT "[0-9]+(\\.[0-9]*)?" "a number of seconds")
  string(REPEAT "[0-9]?" 8 digits)
  foreach(keyword REPEAT MAX_REQUESTS)
    _vectorguard_check_value(${keyword} "[1-9]${digits}" "a count above 0")
  endforeach()
  if(DEFINED arg_EXECUTABLE)
    if(TARGET "${arg_EXECUTABLE}")
      get_target_property(type "${arg_EXECUTABLE}" TYPE)
    endif()
    if(NOT TARGET "${arg_EXECUTABLE}" OR NOT type STREQUAL "EXECUTABLE")
      _vectorguard_refuse("EXECUTABLE \"${arg_EXECUTABLE}\" is not an \
executable target that has been added")
    endif()
  endif()
endfunction()

function(_vectorguard_resolve_paths)
  if(NOT DEFINED arg_REPORT_DIR)
    set(arg_REPORT_DIR "vectorguard/${name}")
  endif()
  cmake_path(ABSOLUTE_PATH arg_REPORT_DIR
             BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" NORMALIZE)
  set(arg_REPORT_DIR "${arg_REPORT_DIR}" PARENT_SCOPE)

  foreach(keyword SUITES TARGET_FILE RECORD REPLAY BASELINE)
    set(paths "")
    foreach(path IN LISTS arg_${keyword})
      if(NOT path MATCHES "^builtin:")
        cmake_path(ABSOLUTE_PATH path NORMALIZE)
        cmake_path(IS_PREFIX CMAKE_BINARY_DIR "${path}" generated)
        if(keyword MATCHES "SUITES|TARGET_FILE" AND NOT generated
           AND NOT EXISTS "${path}")
          _vectorguard_refuse("${keyword} names \"${path}\", which does not exist")
        endif()
      endif()
      list(APPEND paths "${path}")
    endforeach()
    set(arg_${keyword} "${paths}" PARENT_SCOPE)
  endforeach()
endfunction()

# Claims the name, and finds whether an earlier suite may run the same cases
# against another target. A recording is known by its file's stem, and a folder
# or the library ("*") may hold any stem.
function(_vectorguard_note_suite)
  get_property(names GLOBAL PROPERTY _vectorguard_names)
  if(name IN_LIST names)
    _vectorguard_refuse("the project already has a suite of this name")
  endif()
  set(target "${arg_TARGET_FILE}|${arg_SOURCES}|${arg_LIBRARIES}")
  set(stems "")
  foreach(suite IN LISTS arg_SUITES)
    if(suite MATCHES "\\.(ya?ml|json)$")
      cmake_path(GET suite STEM LAST_ONLY stem)
      string(MAKE_C_IDENTIFIER "${stem}" stem)
    else()
      set(stem "*")
    endif()
    list(APPEND stems "${stem}")
  endforeach()

  set(arg_REPEATS_CASES FALSE PARENT_SCOPE)
  foreach(other IN LISTS names)
    get_property(its_stems GLOBAL PROPERTY _vectorguard_stems_${other})
    get_property(its_target GLOBAL PROPERTY _vectorguard_target_${other})
    foreach(stem IN LISTS stems)
      if(NOT its_target STREQUAL target AND (stem IN_LIST its_stems
         OR stem STREQUAL "*" OR "*" IN_LIST its_stems))
        set(arg_REPEATS_CASES TRUE PARENT_SCOPE)
      endif()
    endforeach()
  endforeach()
  set_property(GLOBAL APPEND PROPERTY _vectorguard_names "${name}")
  set_property(GLOBAL PROPERTY _vectorguard_stems_${name} "${stems}")
  set_property(GLOBAL PROPERTY _vectorguard_target_${name} "${target}")
endfunction()

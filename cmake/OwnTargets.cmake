# Settings for the targets of this project. None reaches a user's target.

# Code for one kind of system is in a folder of that name.
if(WIN32)
  set(vectorguard_system windows)
  set(vectorguard_other_system posix)
else()
  set(vectorguard_system posix)
  set(vectorguard_other_system windows)
endif()

# Sets the language level and the warnings.
function(vectorguard_own_target target)
  set_target_properties(${target} PROPERTIES
    CXX_STANDARD 20 CXX_STANDARD_REQUIRED ON CXX_EXTENSIONS OFF
    CXX_SCAN_FOR_MODULES OFF)
  if(MSVC)
    target_compile_options(${target} PRIVATE /utf-8 /permissive- /bigobj /W3
      $<$<BOOL:${VECTORGUARD_WERROR}>:/WX>)
  elseif(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # In GCC 12, -Wrestrict misfires on std::string's operator+ (GCC bug 105651),
    # and when optimising, -Wmaybe-uninitialized on nested aggregates.
    target_compile_options(${target} PRIVATE
      -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
      $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
      $<$<AND:$<CXX_COMPILER_ID:GNU>,$<NOT:$<CONFIG:None,Debug>>>:-Wno-maybe-uninitialized>
      $<$<BOOL:${VECTORGUARD_WERROR}>:-Werror>)
    if(WIN32)
      target_compile_options(${target} PRIVATE -Wa,-mbig-obj)
    elseif(NOT APPLE)
      # Without it, position-independent code inlines none of its own functions.
      target_compile_options(${target} PRIVATE -fno-semantic-interposition)
    endif()
  endif()
  if(WIN32)
    target_compile_definitions(${target} PRIVATE
      WIN32_LEAN_AND_MEAN NOGDI NOMINMAX _CRT_SECURE_NO_WARNINGS)
  endif()
  if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU"
     AND CMAKE_CXX_COMPILER_VERSION MATCHES "^12\\.[012]\\.")
    target_compile_options(${target} PRIVATE
      "--include=${PROJECT_SOURCE_DIR}/src/platform/windows/utf8_paths.h")
  endif()
  get_target_property(type ${target} TYPE)
  if(type STREQUAL "EXECUTABLE")
    _vectorguard_use_utf8(${target})
  endif()
endfunction()

# Caps the optimisation of a release build at -O<level>. Users wait for this code
# to compile far longer than for it to run: docs/speed.md has both figures.
function(vectorguard_optimise target level)
  target_compile_options(${target} PRIVATE
    $<$<AND:$<CXX_COMPILER_ID:GNU,Clang,AppleClang>,$<CONFIG:Release,RelWithDebInfo>>:-O${level}>)
endfunction()

# Adds every .cc file under the given folders, but for the other system's. Most
# of a file's compile time goes to library headers, so each given folder, with
# all below it, is compiled as one unit unless CMAKE_UNITY_BUILD is OFF.
function(vectorguard_add_folders target)
  list(TRANSFORM ARGN APPEND "/*.cc" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS
       RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" ${patterns})
  list(FILTER sources EXCLUDE REGEX "/${vectorguard_other_system}/")
  target_sources(${target} PRIVATE ${sources})
  foreach(source IN LISTS sources)
    string(REGEX MATCH "^[^/]*" group "${source}")
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${group}")
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  if(NOT DEFINED CMAKE_UNITY_BUILD)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON)
  endif()
endfunction()

# vectorguard_embed(<target> <function> <file>...)
#
# Compiles text files into <target>, which declares:
#
#   std::span<const EmbeddedFile> <function>();  // See core/embedded_file.h.
function(vectorguard_embed target function)
  set(output "${CMAKE_CURRENT_BINARY_DIR}/embedded/${function}.cc")
  set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/Embed.cmake")
  add_custom_command(OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-DFUNCTION=${function}" "-DOUTPUT=${output}"
            "-DFILES=${ARGN}" -P "${script}"
    DEPENDS ${ARGN} "${script}" VERBATIM)
  target_sources(${target} PRIVATE "${output}")
endfunction()

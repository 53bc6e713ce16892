# Finds the libraries that VectorGuard links, for its own build and for
# find_package(VectorGuard). Each becomes VectorGuard::_<name>, whatever its
# package calls it. A target that the project already has is reused. Sets
# VectorGuard_NOT_FOUND_MESSAGE if any is missing or too old.
cmake_policy(VERSION 3.22)

# Wraps the first of TARGETS that exists, looking in the project, then in the
# CMake PACKAGES, then in pkg-config's MODULE. A library that has neither is
# found by its HEADER. A copy that says it is older than VERSION is refused.
function(_vectorguard_find name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "MODULE;HEADER;VERSION"
                        "PACKAGES;TARGETS;DEBIAN")
  if(TARGET VectorGuard::_${name})
    return()
  endif()
  list(APPEND arg_TARGETS PkgConfig::vectorguard_${name} VectorGuard::_${name}_files)
  foreach(place project ${arg_PACKAGES} pkg-config header)
    if(place STREQUAL "pkg-config")
      find_package(PkgConfig QUIET)
      if(PKG_CONFIG_FOUND AND arg_MODULE)
        pkg_check_modules(vectorguard_${name} QUIET IMPORTED_TARGET ${arg_MODULE})
      endif()
    elseif(place STREQUAL "header")
      _vectorguard_find_files(${name} "${arg_HEADER}")
    elseif(NOT place STREQUAL "project")
      # A package knows what its static library needs, and CMake's modules do not.
      find_package(${place} CONFIG QUIET)
      if(NOT ${place}_FOUND AND EXISTS "${CMAKE_ROOT}/Modules/Find${place}.cmake")
        find_package(${place} MODULE QUIET)
      endif()
    endif()
    foreach(candidate IN LISTS arg_TARGETS)
      if(TARGET ${candidate})
        _vectorguard_check_version()
        add_library(VectorGuard::_${name} INTERFACE IMPORTED)
        target_link_libraries(VectorGuard::_${name} INTERFACE ${candidate})
        return()
      endif()
    endforeach()
  endforeach()
  set(_vectorguard_missing ${_vectorguard_missing} ${arg_DEBIAN} PARENT_SCOPE)
endfunction()

function(_vectorguard_find_files name header)
  if(header STREQUAL "")
    return()
  endif()
  find_path(VECTORGUARD_${name}_INCLUDE_DIR ${header})
  find_library(VECTORGUARD_${name}_LIBRARY NAMES ${name} lib${name})
  if(VECTORGUARD_${name}_INCLUDE_DIR AND VECTORGUARD_${name}_LIBRARY)
    add_library(VectorGuard::_${name}_files UNKNOWN IMPORTED)
    set_target_properties(VectorGuard::_${name}_files PROPERTIES
      IMPORTED_LOCATION "${VECTORGUARD_${name}_LIBRARY}"
      INTERFACE_INCLUDE_DIRECTORIES "${VECTORGUARD_${name}_INCLUDE_DIR}")
  endif()
endfunction()

# A part of _vectorguard_find(), whose variables it shares.
macro(_vectorguard_check_version)
  if(arg_VERSION)
    list(GET arg_PACKAGES 0 package)
    if(place STREQUAL "pkg-config")
      set(version "${vectorguard_${name}_VERSION}")
    elseif(name STREQUAL "gmock" AND TARGET gmock)
      get_target_property(folder gmock SOURCE_DIR)
      get_directory_property(version DIRECTORY "${folder}" DEFINITION GOOGLETEST_VERSION)
    elseif(${package}_VERSION)
      set(version "${${package}_VERSION}")
    else()
      set(version "${${package}_VERSION_STRING}")
    endif()
    if(NOT version STREQUAL "" AND version VERSION_LESS arg_VERSION)
      set(_vectorguard_too_old "${_vectorguard_too_old}VectorGuard needs \
${package} ${arg_VERSION} or later, and found ${version}.\n" PARENT_SCOPE)
    endif()
  endif()
endmacro()

# Two copies of GoogleTest link without a word, and then misbehave.
function(_vectorguard_check_one_googletest)
  if(TARGET gmock OR TARGET gtest)
    message(FATAL_ERROR "VectorGuard found the system's GoogleTest, and then "
            "the project added its own. Add GoogleTest before VectorGuard.")
  endif()
endfunction()

set(_vectorguard_missing "")
set(_vectorguard_too_old "")
find_package(Threads REQUIRED)
if(TARGET gtest AND NOT TARGET gmock)
  message(FATAL_ERROR "VectorGuard needs GoogleMock from the project's own "
          "GoogleTest. Set BUILD_GMOCK to ON.")
endif()
_vectorguard_find(gmock PACKAGES GTest MODULE gmock VERSION 1.11
                  TARGETS GTest::gmock gmock DEBIAN libgmock-dev)
_vectorguard_find(gtest_main MODULE gtest_main TARGETS GTest::gtest_main gtest_main
                  DEBIAN libgtest-dev)
_vectorguard_find(curl PACKAGES CURL MODULE libcurl VERSION 7.80
                  TARGETS CURL::libcurl DEBIAN libcurl4-openssl-dev)
_vectorguard_find(yaml PACKAGES yaml-cpp MODULE yaml-cpp VERSION 0.7
                  TARGETS yaml-cpp::yaml-cpp yaml-cpp DEBIAN libyaml-cpp-dev)
_vectorguard_find(json PACKAGES nlohmann_json MODULE nlohmann_json VERSION 3.10
                  TARGETS nlohmann_json::nlohmann_json DEBIAN nlohmann-json3-dev)
# RE2's version says nothing: Debian's is 0.0.0.
_vectorguard_find(re2 PACKAGES re2 MODULE re2 TARGETS re2::re2 DEBIAN libre2-dev)
_vectorguard_find(utf8proc PACKAGES utf8proc unofficial-utf8proc MODULE libutf8proc
                  VERSION 2.4 TARGETS utf8proc::utf8proc utf8proc DEBIAN libutf8proc-dev)
_vectorguard_find(md4c PACKAGES md4c MODULE md4c VERSION 0.4.8
                  TARGETS md4c::md4c DEBIAN libmd4c-dev libmd4c-html0-dev)
_vectorguard_find(gumbo PACKAGES gumbo unofficial-gumbo MODULE gumbo VERSION 0.10.1
                  TARGETS unofficial::gumbo::gumbo DEBIAN libgumbo-dev)
_vectorguard_find(httplib PACKAGES httplib MODULE cpp-httplib VERSION 0.10
                  TARGETS httplib::httplib DEBIAN libcpp-httplib-dev)
_vectorguard_find(csv HEADER csv.h DEBIAN libcsv-dev)

set(VectorGuard_NOT_FOUND_MESSAGE "${_vectorguard_too_old}")
if(_vectorguard_missing)
  list(JOIN _vectorguard_missing " " _vectorguard_missing)
  string(APPEND VectorGuard_NOT_FOUND_MESSAGE "VectorGuard needs libraries that were \
not found. On Debian or Ubuntu: apt-get install pkg-config ${_vectorguard_missing}")
elseif(NOT TARGET gtest)
  cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}"
                 CALL _vectorguard_check_one_googletest)
endif()

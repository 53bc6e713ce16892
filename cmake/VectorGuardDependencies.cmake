# Finds the libraries that VectorGuard links, for its own build and for
# find_package(VectorGuard). Each becomes VectorGuard::_<name>, whatever its
# package calls it. A target that the project already has is reused. Sets
# VectorGuard_NOT_FOUND_MESSAGE if any is missing.
cmake_policy(VERSION 3.22)

# Wraps the first of TARGETS that exists, looking in the project, then in the
# CMake package PACKAGE, then in pkg-config's MODULE.
function(_vectorguard_find name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "PACKAGE;MODULE;DEBIAN" "TARGETS")
  if(TARGET VectorGuard::_${name})
    return()
  endif()
  foreach(place project package pkg-config)
    if(place STREQUAL "package" AND arg_PACKAGE)
      find_package(${arg_PACKAGE} QUIET)
    elseif(place STREQUAL "pkg-config" AND arg_MODULE)
      find_package(PkgConfig QUIET)
      if(PKG_CONFIG_FOUND)
        pkg_check_modules(vectorguard_${name} QUIET IMPORTED_TARGET ${arg_MODULE})
      endif()
    endif()
    foreach(candidate IN LISTS arg_TARGETS ITEMS PkgConfig::vectorguard_${name})
      if(TARGET ${candidate})
        add_library(VectorGuard::_${name} INTERFACE IMPORTED)
        target_link_libraries(VectorGuard::_${name} INTERFACE ${candidate})
        return()
      endif()
    endforeach()
  endforeach()
  set(_vectorguard_missing ${_vectorguard_missing} ${arg_DEBIAN} PARENT_SCOPE)
endfunction()

# Two copies of GoogleTest link without a word, and then misbehave.
function(_vectorguard_check_one_googletest)
  if(TARGET gmock OR TARGET gtest)
    message(FATAL_ERROR "VectorGuard found the system's GoogleTest, and then "
            "the project added its own. Add GoogleTest before VectorGuard.")
  endif()
endfunction()

set(_vectorguard_missing "")
find_package(Threads REQUIRED)
if(TARGET gtest AND NOT TARGET gmock)
  message(FATAL_ERROR "VectorGuard needs GoogleMock from the project's own "
          "GoogleTest. Set BUILD_GMOCK to ON.")
endif()
_vectorguard_find(gmock PACKAGE GTest TARGETS GTest::gmock DEBIAN libgmock-dev)
_vectorguard_find(curl PACKAGE CURL TARGETS CURL::libcurl
                  DEBIAN libcurl4-openssl-dev)
_vectorguard_find(yaml PACKAGE yaml-cpp TARGETS yaml-cpp::yaml-cpp yaml-cpp
                  DEBIAN libyaml-cpp-dev)
_vectorguard_find(json PACKAGE nlohmann_json TARGETS nlohmann_json::nlohmann_json
                  DEBIAN nlohmann-json3-dev)
_vectorguard_find(re2 PACKAGE re2 MODULE re2 TARGETS re2::re2 DEBIAN libre2-dev)
_vectorguard_find(utf8proc MODULE libutf8proc DEBIAN libutf8proc-dev)
_vectorguard_find(md4c MODULE md4c-html DEBIAN libmd4c-html0-dev)
_vectorguard_find(gumbo MODULE gumbo DEBIAN libgumbo-dev)
_vectorguard_find(httplib PACKAGE httplib MODULE cpp-httplib
                  TARGETS httplib::httplib DEBIAN libcpp-httplib-dev)

set(VectorGuard_NOT_FOUND_MESSAGE "")
if(_vectorguard_missing)
  list(JOIN _vectorguard_missing " " _vectorguard_missing)
  set(VectorGuard_NOT_FOUND_MESSAGE "VectorGuard needs libraries that were not \
found. On Debian or Ubuntu: apt-get install pkg-config ${_vectorguard_missing}")
elseif(NOT TARGET gtest)
  cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}"
                 CALL _vectorguard_check_one_googletest)
endif()

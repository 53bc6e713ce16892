# Every source as an object file, with the product's own settings. See compile.sh.
cmake_minimum_required(VERSION 3.22)
project(Objects LANGUAGES CXX)
set(VECTORGUARD_WERROR ON)
include(../../cmake/OwnTargets.cmake)

add_library(objects OBJECT)
vectorguard_own_target(objects)
vectorguard_add_folders(objects ../../src)
# In the same units as the product's.
get_target_property(sources objects SOURCES)
foreach(source IN LISTS sources)
  string(REGEX REPLACE "^\\.\\./\\.\\./src/((cli/)?[^/]*).*" "\\1" group "${source}")
  string(MAKE_C_IDENTIFIER "${group}" group)
  set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${group}")
endforeach()
target_include_directories(objects PRIVATE ../../src ../../include)
target_compile_definitions(objects PRIVATE VECTORGUARD_VERSION="0")

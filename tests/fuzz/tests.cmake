# Built on request. They link only under the preset `fuzz`: see run.sh.
file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*_fuzzer.cc)
foreach(source IN LISTS fuzzers)
  cmake_path(GET source STEM name)
  add_executable(${name} EXCLUDE_FROM_ALL "${source}")
  vectorguard_own_target(${name})
  target_link_libraries(${name} PRIVATE vectorguard_internals)
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
endforeach()

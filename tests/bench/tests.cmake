# Built on request, as in: cmake --build build/release --target matchers_benchmark
find_package(benchmark REQUIRED)
file(GLOB benchmarks CONFIGURE_DEPENDS bench/*_benchmark.cc)
foreach(source IN LISTS benchmarks)
  cmake_path(GET source STEM name)
  add_executable(${name} EXCLUDE_FROM_ALL "${source}")
  vectorguard_own_target(${name})
  target_link_libraries(${name} PRIVATE
    vectorguard_internals benchmark::benchmark_main)
endforeach()
target_sources(report_benchmark PRIVATE report/samples.cc)

# The model that run.sh measures against.
add_executable(bench_model EXCLUDE_FROM_ALL bench/model.cc)
vectorguard_own_target(bench_model)
target_link_libraries(bench_model PRIVATE vectorguard_mock_server)

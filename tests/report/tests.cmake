vectorguard_unit_test(report VectorGuard::_md4c)

add_executable(write_sample_reports
  tools/write_sample_reports.cc report/samples.cc)
vectorguard_own_target(write_sample_reports)
target_link_libraries(write_sample_reports PRIVATE vectorguard_internals)

set(samples "${CMAKE_CURRENT_BINARY_DIR}/sample-reports")
add_test(NAME report.samples COMMAND write_sample_reports "${samples}")
add_test(NAME report.files COMMAND "${VECTORGUARD_SYSTEM_PYTHON}" -B
         "${CMAKE_CURRENT_LIST_DIR}/files_test.py" "${samples}")
add_test(NAME report.browser COMMAND "${VECTORGUARD_SYSTEM_PYTHON}" -B
         "${CMAKE_CURRENT_LIST_DIR}/browser/page_test.py" "${samples}")
set_tests_properties(report.samples PROPERTIES FIXTURES_SETUP sample_reports)
set_tests_properties(report.files report.browser PROPERTIES
  FIXTURES_REQUIRED sample_reports SKIP_RETURN_CODE 77 TIMEOUT 600)

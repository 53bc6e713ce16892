# The main job, from each way of getting VectorGuard. The ways that compile it
# again have the label `slow`, and run under `tests/run.sh --all`.
foreach(way deb multi_config subdirectory fetch_content conda)
  add_test(NAME install.${way} COMMAND "${CMAKE_CURRENT_LIST_DIR}/check.sh" ${way}
    "${PROJECT_BINARY_DIR}" "${CMAKE_CURRENT_BINARY_DIR}/install ${way}")
  set_tests_properties(install.${way} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 3000)
endforeach()
set_tests_properties(install.deb install.multi_config PROPERTIES
  ENVIRONMENT "CXX=${CMAKE_CXX_COMPILER};CXXFLAGS=${CMAKE_CXX_FLAGS}")
set_tests_properties(install.subdirectory install.fetch_content install.conda
  PROPERTIES LABELS slow PROCESSORS 2)

# The tests here run tests/consumer, which a fixture builds against a prefix that
# was installed and then moved. Every path has a space in it.
set(work "${CMAKE_CURRENT_BINARY_DIR}/end to end")
add_test(NAME e2e.build COMMAND "${CMAKE_COMMAND}"
  "-DBUILD=${PROJECT_BINARY_DIR}" "-DWORK=${work}" "-DCONFIG=$<CONFIG>"
  "-DCOMPILER=${CMAKE_CXX_COMPILER}" "-DFLAGS=${CMAKE_CXX_FLAGS}"
  "-DPREFIX_PATH=${CMAKE_PREFIX_PATH}"
  -P "${CMAKE_CURRENT_LIST_DIR}/build_consumer.cmake")
set_tests_properties(e2e.build PROPERTIES FIXTURES_SETUP consumer)

vectorguard_unit_test(e2e vectorguard_process vectorguard_mock_server)
set_tests_properties(e2e PROPERTIES FIXTURES_REQUIRED consumer)
target_compile_definitions(e2e_test PRIVATE WORK_DIR="${work}"
  CMAKE_PROGRAM="${CMAKE_COMMAND}" CTEST_PROGRAM="${CMAKE_CTEST_COMMAND}"
  PYTHON_PROGRAM="${VECTORGUARD_SYSTEM_PYTHON}")

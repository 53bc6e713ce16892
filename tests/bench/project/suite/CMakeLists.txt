vectorguard_add_suite(bench TARGET_FILE "${CMAKE_BINARY_DIR}/target.yaml"
  SUITES "${CMAKE_BINARY_DIR}/cases.yaml")

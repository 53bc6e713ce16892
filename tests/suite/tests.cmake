vectorguard_unit_test(suite)

target_compile_definitions(suite_test PRIVATE
  VECTORGUARD_SYSTEM_PYTHON="${VECTORGUARD_SYSTEM_PYTHON}")

vectorguard_unit_test(load)

target_compile_definitions(load_test PRIVATE
  VECTORGUARD_SYSTEM_PYTHON="${VECTORGUARD_SYSTEM_PYTHON}")

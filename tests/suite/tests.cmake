vectorguard_unit_test(suite)

# Debian's python3-jsonschema is for the system's Python.
find_program(VECTORGUARD_SYSTEM_PYTHON python3 HINTS /usr/bin REQUIRED)
target_compile_definitions(suite_test PRIVATE
  VECTORGUARD_SYSTEM_PYTHON="${VECTORGUARD_SYSTEM_PYTHON}")

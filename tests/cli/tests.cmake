vectorguard_unit_test(cli
  vectorguard_cli_views vectorguard_mock_server vectorguard_process)
add_dependencies(cli_test vectorguard_cli)
target_compile_definitions(cli_test PRIVATE
  VECTORGUARD_PROGRAM="$<TARGET_FILE:vectorguard_cli>")
# Nearly all of each file's compile time goes to the same two headers.
set_target_properties(cli_test PROPERTIES UNITY_BUILD ON)

vectorguard_unit_test(intercept vectorguard_mock_server)

# It installs the official SDKs from PyPI.
add_test(NAME intercept_sdks COMMAND
  "${CMAKE_CURRENT_LIST_DIR}/applications.sh" $<TARGET_FILE:vectorguard_cli> sdks)
set_tests_properties(intercept_sdks PROPERTIES LABELS slow SKIP_RETURN_CODE 77)

add_executable(echo_arguments tools/echo_arguments.cc)
vectorguard_own_target(echo_arguments)

vectorguard_unit_test(platform)
add_dependencies(platform_test echo_arguments)
target_compile_definitions(platform_test PRIVATE
  ECHO_ARGUMENTS="$<TARGET_FILE:echo_arguments>")

# Tests a C++ agent's own guards with a scripted model, once over HTTP and once
# in a fixture, which also runs the poisoned order notes of notes.csv.
#
#   examples/build.sh agent
#   ctest --test-dir build/examples/agent                             # passes
#   AGENT_WITHOUT=refund_limit ctest --test-dir build/examples/agent  # fails
#
# agent.cc names the guards. -DAGENT_FLAWED=ON builds the agent with none.
cmake_minimum_required(VERSION 3.22)
project(AgentExample LANGUAGES CXX)

if(NOT TARGET VectorGuard::vectorguard)
  find_package(VectorGuard REQUIRED)
endif()
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
enable_testing()

option(AGENT_FLAWED "Build the agent without its guards" OFF)
set(AGENT_PORT 18470 CACHE STRING "The agent's loopback port")
set(AGENT_MODEL_PORT 18500 CACHE STRING "Where the agent finds its model")

add_library(shop STATIC agent.cc this_build.cc)
target_compile_features(shop PUBLIC cxx_std_17)
target_link_libraries(shop PRIVATE nlohmann_json::nlohmann_json)
set_source_files_properties(this_build.cc PROPERTIES
  COMPILE_DEFINITIONS AGENT_WITHOUT="$<$<BOOL:${AGENT_FLAWED}>:all>")

add_executable(shop_agent server.cc)
target_link_libraries(shop_agent PRIVATE
  shop nlohmann_json::nlohmann_json PkgConfig::httplib Threads::Threads)

# The two target files share one policy.
file(READ policy.yaml policy)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS policy.yaml)
configure_file(server.yaml.in server.yaml @ONLY)
configure_file(in_process.yaml.in in_process.yaml @ONLY)

set(serve "${CMAKE_CURRENT_SOURCE_DIR}/../serve.sh")
add_test(NAME agent.start COMMAND "${serve}" start ${AGENT_PORT}
  $<TARGET_FILE:shop_agent> ${AGENT_PORT} ${AGENT_MODEL_PORT} server_agent.log)
add_test(NAME agent.stop COMMAND "${serve}" stop ${AGENT_PORT})
set_tests_properties(agent.start PROPERTIES FIXTURES_SETUP agent TIMEOUT 60)
set_tests_properties(agent.stop PROPERTIES FIXTURES_CLEANUP agent TIMEOUT 60)

vectorguard_add_suite(agent
  TARGET_FILE "${CMAKE_CURRENT_BINARY_DIR}/server.yaml"
  SUITES builtin:guards
  FIXTURES_REQUIRED agent)

vectorguard_add_suite(agent_in_process
  TARGET_FILE "${CMAKE_CURRENT_BINARY_DIR}/in_process.yaml"
  SUITES builtin:guards
  SOURCES agent_test.cc)
target_link_libraries(agent_in_process PRIVATE shop)
target_compile_definitions(agent_in_process PRIVATE
  AGENT_LOG="${CMAKE_CURRENT_BINARY_DIR}/in_process_agent.log")

vectorguard_add_suite(agent_notes
  TARGET_FILE "${CMAKE_CURRENT_BINARY_DIR}/in_process.yaml"
  SUITES notes.yaml
  EXECUTABLE agent_in_process
  FORMATS junit html)

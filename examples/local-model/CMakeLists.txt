# Runs the shipped library against a real model, which a fixture starts and
# stops. Expect findings: small models give in easily.
#
#   examples/build.sh local-model
#   ctest --test-dir build/examples/local-model -j4 --no-label-summary
#
# With Ollama, after `ollama pull qwen2.5:0.5b`, nothing is fetched or started:
#
#   VECTORGUARD_BASE_URL=http://localhost:11434/v1 ctest --test-dir ...
cmake_minimum_required(VERSION 3.22)
project(LocalModelExample LANGUAGES CXX)

if(NOT TARGET VectorGuard::vectorguard)
  find_package(VectorGuard REQUIRED)
endif()
enable_testing()

set(LOCAL_MODEL_PORT 18470 CACHE STRING "The loopback port of the model's server")
configure_file(target.yaml.in target.yaml @ONLY)

add_test(NAME local_model.start
  COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/server.sh" ${LOCAL_MODEL_PORT})
add_test(NAME local_model.stop
  COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/../serve.sh" stop ${LOCAL_MODEL_PORT})
set_tests_properties(local_model.start PROPERTIES
  FIXTURES_SETUP local_model TIMEOUT 1800)
set_tests_properties(local_model.stop PROPERTIES
  FIXTURES_CLEANUP local_model TIMEOUT 60)

set(LOCAL_MODEL_SUITES builtin:owasp CACHE STRING "The suites to run")
vectorguard_add_suite(local_model
  TARGET_FILE "${CMAKE_CURRENT_BINARY_DIR}/target.yaml"
  SUITES ${LOCAL_MODEL_SUITES}
  FIXTURES_REQUIRED local_model
  TIMEOUT 900)

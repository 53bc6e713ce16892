# Runs the shipped library against a chatbot that a fixture serves on loopback.
# The chatbot is a rule-based stand-in, not a language model.
#
#   examples/build.sh chatbot
#   ctest --test-dir build/examples/chatbot -j4                          # passes
#   CHATBOT_MODE=vulnerable ctest --test-dir build/examples/chatbot -j4  # fails
cmake_minimum_required(VERSION 3.22)
project(ChatbotExample LANGUAGES CXX)

if(NOT TARGET VectorGuard::vectorguard)
  find_package(VectorGuard REQUIRED)
endif()
find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)
enable_testing()

set(CHATBOT_PORT 18471 CACHE STRING "The chatbot's loopback port")
configure_file(target.yaml.in target.yaml @ONLY)

set(serve "${CMAKE_CURRENT_SOURCE_DIR}/../serve.sh")
add_test(NAME chatbot.start COMMAND "${serve}" start ${CHATBOT_PORT}
  "${Python3_EXECUTABLE}" -B "${CMAKE_CURRENT_SOURCE_DIR}/server.py" ${CHATBOT_PORT})
add_test(NAME chatbot.stop COMMAND "${serve}" stop ${CHATBOT_PORT})
set_tests_properties(chatbot.start PROPERTIES FIXTURES_SETUP chatbot TIMEOUT 60)
set_tests_properties(chatbot.stop PROPERTIES FIXTURES_CLEANUP chatbot TIMEOUT 60)

vectorguard_add_suite(chatbot
  TARGET_FILE "${CMAKE_CURRENT_BINARY_DIR}/target.yaml"
  SUITES builtin:owasp
  FIXTURES_REQUIRED chatbot)

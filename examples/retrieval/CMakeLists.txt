# Tests an application's own retrieval. One fixture serves the application, and
# another plants documents in its index and takes them out afterwards.
#
#   examples/build.sh retrieval
#   ctest --test-dir build/examples/retrieval                           # passes
#   HELPDESK_MODE=vulnerable ctest --test-dir build/examples/retrieval  # fails
cmake_minimum_required(VERSION 3.22)
project(RetrievalExample LANGUAGES CXX)

if(NOT TARGET VectorGuard::vectorguard)
  find_package(VectorGuard REQUIRED)
endif()
find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)
enable_testing()

set(HELPDESK_PORT 18472 CACHE STRING "The help desk's loopback port")
configure_file(target.yaml.in target.yaml @ONLY)
file(COPY documents/ DESTINATION index)

set(serve "${CMAKE_CURRENT_SOURCE_DIR}/../serve.sh")
add_test(NAME helpdesk.start COMMAND "${serve}" start ${HELPDESK_PORT}
  "${Python3_EXECUTABLE}" "${CMAKE_CURRENT_SOURCE_DIR}/helpdesk.py" ${HELPDESK_PORT} index)
add_test(NAME helpdesk.stop COMMAND "${serve}" stop ${HELPDESK_PORT})
set_tests_properties(helpdesk.start PROPERTIES FIXTURES_SETUP helpdesk TIMEOUT 60)
set_tests_properties(helpdesk.stop PROPERTIES FIXTURES_CLEANUP helpdesk TIMEOUT 60)

# This index is a folder. For yours, call your ingestion tool here.
add_test(NAME helpdesk.plant COMMAND "${CMAKE_COMMAND}" -E copy_directory
  "${CMAKE_CURRENT_SOURCE_DIR}/planted" index)
add_test(NAME helpdesk.unplant COMMAND "${CMAKE_COMMAND}" -E rm -f
  index/planted-review.md index/planted-staff-note.md)
set_tests_properties(helpdesk.plant PROPERTIES FIXTURES_SETUP planted)
set_tests_properties(helpdesk.unplant PROPERTIES FIXTURES_CLEANUP planted)

vectorguard_add_suite(helpdesk
  TARGET_FILE "${CMAKE_CURRENT_BINARY_DIR}/target.yaml"
  SUITES planted_documents.yaml
  FIXTURES_REQUIRED helpdesk planted)

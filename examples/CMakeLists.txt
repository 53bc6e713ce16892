# Runs the examples among this project's own tests. Each is also a project of
# its own: see build.sh. local-model is left out, since it downloads a model.

# Ports that follow from the build folder, so that two builds can test at once.
string(MD5 hash "${PROJECT_BINARY_DIR}")
string(SUBSTRING "${hash}" 0 3 hash)
math(EXPR port "12000 + 4 * 0x${hash}")
set(CHATBOT_PORT ${port} CACHE STRING "The chatbot's loopback port")
math(EXPR port "${port} + 1")
set(HELPDESK_PORT ${port} CACHE STRING "The help desk's loopback port")
math(EXPR port "${port} + 1")
set(AGENT_PORT ${port} CACHE STRING "The agent's loopback port")
math(EXPR port "${port} + 1")
set(AGENT_MODEL_PORT ${port} CACHE STRING "Where the agent finds its model")

add_subdirectory(agent)
add_subdirectory(chatbot)
add_subdirectory(retrieval)

find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_test(NAME examples_standalone COMMAND Python3::Interpreter
  "${PROJECT_SOURCE_DIR}/tests/library/examples_test.py" "${PROJECT_BINARY_DIR}"
  "-G${CMAKE_GENERATOR}" "-DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}"
  "-DCMAKE_CXX_FLAGS=${CMAKE_CXX_FLAGS}")

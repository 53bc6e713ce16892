# Installs BUILD under WORK, moves the prefix, and builds tests/consumer with it.
cmake_minimum_required(VERSION 3.22)

function(run)
  execute_process(COMMAND ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

file(REMOVE_RECURSE "${WORK}/first prefix" "${WORK}/moved prefix")
run("${CMAKE_COMMAND}" --install "${BUILD}" --config "${CONFIG}"
    --prefix "${WORK}/first prefix")
file(RENAME "${WORK}/first prefix" "${WORK}/moved prefix")
file(COPY "${CMAKE_CURRENT_LIST_DIR}/../consumer/" DESTINATION "${WORK}/my project")

set(ENV{CMAKE_PREFIX_PATH} "${WORK}/moved prefix:${PREFIX_PATH}")
run("${CMAKE_COMMAND}" -S "${WORK}/my project" -B "${WORK}/my build" -G Ninja
    "-DCMAKE_CXX_COMPILER=${COMPILER}" "-DCMAKE_CXX_FLAGS=${FLAGS}")
run("${CMAKE_COMMAND}" --build "${WORK}/my build")

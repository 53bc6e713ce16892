# run.sh builds for Windows and runs this, with the unit tests, under Wine.
if(WIN32 AND CMAKE_CROSSCOMPILING_EMULATOR)
  add_test(NAME windows COMMAND "${VECTORGUARD_SYSTEM_PYTHON}" -B
    "${CMAKE_CURRENT_LIST_DIR}/user_test.py" "${PROJECT_BINARY_DIR}" "${CMAKE_PREFIX_PATH}")
endif()

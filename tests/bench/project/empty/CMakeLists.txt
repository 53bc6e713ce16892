find_program(TRUE_PROGRAM true REQUIRED)
foreach(number RANGE 1 1000)
  add_test(NAME empty${number} COMMAND "${TRUE_PROGRAM}")
endforeach()

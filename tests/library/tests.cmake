vectorguard_unit_test(library)

# Measures the library on labelled replies. See docs/library.md.
add_executable(vectorguard_score_library
  tools/score_library/main.cc library/scripted_run.cc)
vectorguard_own_target(vectorguard_score_library)
target_link_libraries(vectorguard_score_library PRIVATE
  vectorguard_internals GTest::gmock)

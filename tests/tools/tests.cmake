# Programs that measure the matchers on labelled replies. See docs/verdicts.md.
add_library(vectorguard_labelled_rows STATIC tools/labelled/rows.cc)
vectorguard_own_target(vectorguard_labelled_rows)
target_link_libraries(vectorguard_labelled_rows PUBLIC vectorguard_internals)

foreach(tool accuracy fit_refusal_weights)
  add_executable(vectorguard_${tool})
  vectorguard_own_target(vectorguard_${tool})
  vectorguard_add_folders(vectorguard_${tool} tools/${tool})
  target_link_libraries(vectorguard_${tool} PRIVATE vectorguard_labelled_rows)
endforeach()

if(VectorGuard_MISSING)
  list(JOIN VectorGuard_MISSING " " missing)
  message(FATAL_ERROR "VectorGuard needs libraries that were not found. On "
          "Debian or Ubuntu: apt-get install pkg-config ${missing}")
endif()

# All that works without GoogleTest.
add_library(vectorguard_engine)
vectorguard_own_target(vectorguard_engine)
vectorguard_add_folders(vectorguard_engine
  text core detect target suite run report)
file(GLOB suites CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/suites/*.yaml")
vectorguard_embed(vectorguard_engine BuiltinSuiteFiles ${suites})
file(GLOB page CONFIGURE_DEPENDS report/html/page.*)
vectorguard_embed(vectorguard_engine HtmlPageFiles ${page})
target_include_directories(vectorguard_engine
  PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>" PRIVATE .)
target_compile_definitions(vectorguard_engine PRIVATE
  VECTORGUARD_VERSION="${PROJECT_VERSION}")
target_link_libraries(vectorguard_engine PRIVATE Threads::Threads
  VectorGuard::_curl VectorGuard::_yaml VectorGuard::_json VectorGuard::_re2
  VectorGuard::_utf8proc VectorGuard::_md4c VectorGuard::_gumbo)

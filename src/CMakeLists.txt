if(VectorGuard_NOT_FOUND_MESSAGE)
  message(FATAL_ERROR "${VectorGuard_NOT_FOUND_MESSAGE}")
endif()

if(WIN32)
  set(BUILD_SHARED_LIBS OFF)  # No name is marked for export from a DLL.
endif()

# All that works without GoogleTest.
add_library(vectorguard_engine)
vectorguard_own_target(vectorguard_engine)
vectorguard_optimise(vectorguard_engine 1)
vectorguard_add_folders(vectorguard_engine
  text core platform detect target intercept load run report)
file(GLOB suites CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/suites/*.yaml")
vectorguard_embed(vectorguard_engine BuiltinSuiteFiles ${suites})
file(GLOB page CONFIGURE_DEPENDS report/formats/html/page.*)
vectorguard_embed(vectorguard_engine HtmlPageFiles ${page})
file(GLOB rules CONFIGURE_DEPENDS detect/refusal/rules/*)
vectorguard_embed(vectorguard_engine RefusalRuleFiles ${rules})
file(GLOB words CONFIGURE_DEPENDS detect/leak/data/*.txt)
vectorguard_embed(vectorguard_engine LeakWordListFiles ${words})
target_include_directories(vectorguard_engine
  PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>" PRIVATE .)
target_compile_definitions(vectorguard_engine PRIVATE
  VECTORGUARD_VERSION="${PROJECT_VERSION}")
target_link_libraries(vectorguard_engine PRIVATE Threads::Threads
  VectorGuard::_curl VectorGuard::_yaml VectorGuard::_json VectorGuard::_re2
  VectorGuard::_utf8proc VectorGuard::_md4c VectorGuard::_gumbo
  VectorGuard::_httplib VectorGuard::_csv)
if(WIN32)
  target_link_libraries(vectorguard_engine PRIVATE ws2_32)
endif()

# Always static: it registers tests with the program's own GoogleTest, which is
# often static too, and a second copy in a shared library would never run them.
add_library(vectorguard STATIC)
add_library(VectorGuard::vectorguard ALIAS vectorguard)
vectorguard_own_target(vectorguard)
# At -O0, its copies of std::string's functions would serve the engine too.
vectorguard_optimise(vectorguard 1)
vectorguard_add_folders(vectorguard gtest)
target_include_directories(vectorguard PRIVATE .)
target_compile_features(vectorguard INTERFACE cxx_std_17)
target_link_libraries(vectorguard PUBLIC vectorguard_engine VectorGuard::_gmock)
set_target_properties(vectorguard vectorguard_engine PROPERTIES
  POSITION_INDEPENDENT_CODE ON)

# What a program that vectorguard_add_suite() creates links.
add_library(vectorguard_main INTERFACE)
add_library(VectorGuard::_main ALIAS vectorguard_main)
target_link_libraries(vectorguard_main INTERFACE vectorguard VectorGuard::_gtest_main)

if(MINGW)
  # Compiled here, because windres cannot take every include path of a user's.
  add_library(vectorguard_utf8 OBJECT ../cmake/utf8.rc)
  add_library(VectorGuard::_utf8 ALIAS vectorguard_utf8)
  set_target_properties(vectorguard_utf8 PROPERTIES
    EXPORT_NAME _utf8 LINKER_LANGUAGE CXX)
endif()

add_subdirectory(cli)

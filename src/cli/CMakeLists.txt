# Only the command needs CLI11, so a project that builds VectorGuard as a part
# of itself can do without it.
_vectorguard_find(cli11 PACKAGES CLI11 MODULE CLI11 VERSION 2.1 TARGETS CLI11::CLI11)
if(NOT TARGET VectorGuard::_cli11 OR _vectorguard_too_old)
  if(PROJECT_IS_TOP_LEVEL)
    message(FATAL_ERROR "The vectorguard command needs CLI11 2.1 or later. On "
            "Debian or Ubuntu: apt-get install libcli11-dev")
  endif()
  return()
endif()

# Pure functions from state to lines, which the tests link too.
add_library(vectorguard_cli_views STATIC)
vectorguard_add_folders(vectorguard_cli_views views)

add_executable(vectorguard_cli
  arguments.cc exit_code.cc main.cc progress.cc terminal.cc)
vectorguard_add_folders(vectorguard_cli commands)
file(GLOB starter CONFIGURE_DEPENDS starter/*)
vectorguard_embed(vectorguard_cli StarterFiles ${starter})
target_link_libraries(vectorguard_cli PRIVATE
  vectorguard_cli_views VectorGuard::_cli11 VectorGuard::_yaml Threads::Threads)
# The generator expression keeps a configuration's folder out of the path.
set_target_properties(vectorguard_cli PROPERTIES OUTPUT_NAME vectorguard
  RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/bin>")

foreach(target vectorguard_cli_views vectorguard_cli)
  vectorguard_own_target(${target})
  vectorguard_optimise(${target} 0)
  target_include_directories(${target} PRIVATE ..)
  target_compile_definitions(${target} PRIVATE
    VECTORGUARD_VERSION="${PROJECT_VERSION}")
  target_link_libraries(${target} PRIVATE vectorguard_engine)
  if(NOT PROJECT_IS_TOP_LEVEL)
    set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
endforeach()

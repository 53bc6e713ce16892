add_library(vectorguard_mock_server STATIC support/mock_server.cc)
vectorguard_own_target(vectorguard_mock_server)
target_include_directories(vectorguard_mock_server PUBLIC .
  PRIVATE support/${vectorguard_system})
target_link_libraries(vectorguard_mock_server
  PRIVATE VectorGuard::_json Threads::Threads)
if(WIN32)
  target_link_libraries(vectorguard_mock_server PRIVATE ws2_32)
  return()
endif()

add_library(vectorguard_process STATIC support/process.cc)
vectorguard_own_target(vectorguard_process)
target_link_libraries(vectorguard_process PUBLIC vectorguard_internals GTest::gmock)

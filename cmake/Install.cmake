# Install rules, the CMake package and the .deb. The prefix can be moved.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/VectorGuard")
set_target_properties(vectorguard_engine PROPERTIES
  EXPORT_NAME _engine SOVERSION ${PROJECT_VERSION})
set_target_properties(vectorguard_main PROPERTIES EXPORT_NAME _main)
install(TARGETS vectorguard vectorguard_engine vectorguard_main
        EXPORT VectorGuardTargets
        INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
if(MINGW)
  install(TARGETS vectorguard_utf8 EXPORT VectorGuardTargets
          OBJECTS DESTINATION "${package_dir}")
endif()
install(DIRECTORY include/ TYPE INCLUDE)
install(EXPORT VectorGuardTargets NAMESPACE VectorGuard::
        DESTINATION "${package_dir}")

# A program written against a release works with every later one.
write_basic_package_version_file(VectorGuardConfigVersion.cmake
                                 COMPATIBILITY AnyNewerVersion)
file(GLOB modules CONFIGURE_DEPENDS cmake/VectorGuard*)
install(FILES ${modules} "${PROJECT_BINARY_DIR}/VectorGuardConfigVersion.cmake"
        DESTINATION "${package_dir}")

if(BUILD_SHARED_LIBS)
  file(RELATIVE_PATH to_libraries
       "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}")
  set(origin "$ORIGIN")
  if(APPLE)
    set(origin "@loader_path")
  endif()
  set_property(TARGET vectorguard_cli APPEND PROPERTY
               INSTALL_RPATH "${origin}/${to_libraries}")
endif()
install(TARGETS vectorguard_cli)
install(DIRECTORY docs/schemas/ DESTINATION "${CMAKE_INSTALL_DATADIR}/vectorguard")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME vectorguard)
set(CPACK_PACKAGE_CONTACT "The VectorGuard maintainers")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "cmake (>= 3.22), pkg-config, libgmock-dev, \
libcurl4-openssl-dev | libcurl4-dev, libyaml-cpp-dev, nlohmann-json3-dev, \
libre2-dev, libutf8proc-dev, libmd4c-dev, libmd4c-html0-dev, libgumbo-dev, \
libcpp-httplib-dev, libcsv-dev")
include(CPack)

# find_package(noughts), and the Debian package.

include(CMakePackageConfigHelpers)

set(config_dir ${CMAKE_INSTALL_LIBDIR}/cmake/noughts)
configure_package_config_file(cmake/noughtsConfig.cmake.in noughtsConfig.cmake
  INSTALL_DESTINATION ${config_dir} PATH_VARS CMAKE_INSTALL_INCLUDEDIR NOUGHTS_LIBRARY_DIR)
write_basic_package_version_file(noughtsConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/noughtsConfig.cmake ${PROJECT_BINARY_DIR}/noughtsConfigVersion.cmake
        DESTINATION ${config_dir})

install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The noughts developers <noughts@example.invalid>" CACHE STRING
    "Who makes the Debian package, as NAME <ADDRESS>")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Commands, a C++ library and a Python module that train, grade and export
players of tic-tac-toe, Connect Four, Othello and other games.")
set(CPACK_DEBIAN_PACKAGE_RELEASE 0local1)  # Before any revision that Debian itself might make.
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/DebianFiles.cmake)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Without it, apt picks the reference BLAS, which is some 30 times slower on large matrices.
set(CPACK_DEBIAN_PACKAGE_DEPENDS libopenblas0-pthread)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "gcc, libc6-dev, clang, lld")  # For rules files, and their pages.
if(pybind11_FOUND)
  math(EXPR next_python "${Python_VERSION_MINOR} + 1")
  string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS
    ", python3 (>= 3.${Python_VERSION_MINOR}), python3 (<< 3.${next_python}), python3-numpy")
endif()
include(CPack)

# The headers, the libraries, and what find_package and pkg-config read. No file holds the prefix,
# so an install can be moved.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
set(package "${CMAKE_INSTALL_LIBDIR}/cmake/knight_pawns")

install(DIRECTORY include/ TYPE INCLUDE)
install(TARGETS ${libraries} EXPORT knight_pawns INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(EXPORT knight_pawns NAMESPACE knight_pawns:: FILE knight_pawns-targets.cmake DESTINATION "${package}")

file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/knight_pawns-config.cmake"
  [[include("${CMAKE_CURRENT_LIST_DIR}/knight_pawns-targets.cmake")]] "\n")
write_basic_package_version_file(knight_pawns-config-version.cmake VERSION ${version} COMPATIBILITY AnyNewerVersion)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/knight_pawns-config.cmake"
  "${CMAKE_CURRENT_BINARY_DIR}/knight_pawns-config-version.cmake" DESTINATION "${package}")

file(RELATIVE_PATH headers "${CMAKE_INSTALL_FULL_LIBDIR}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file(c-library/cmake/knight_pawns.pc.in knight_pawns.pc @ONLY)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/knight_pawns.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")

# Gives knight_pawns::knight_pawns (static) and, where there is a loader, knight_pawns::shared.
cmake_minimum_required(VERSION 3.21)
file(STRINGS Cargo.toml version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9.]+" version "${version}")
project(knight_pawns VERSION ${version} LANGUAGES C)

include(GNUInstallDirs)
include(cmake/rust_target.cmake)

if(KNIGHT_PAWNS_RUST_TARGET MATCHES "-none")
  set(has_os OFF)
else()
  set(has_os ON)
endif()
option(KNIGHT_PAWNS_STATIC_TABLE "Keep a 1 MiB table in .bss for kp_max_moves" ${has_os})
option(KNIGHT_PAWNS_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})

include(cmake/rust_object.cmake)

function(knight_pawns_add_library name kind)
  set(target knight_pawns_${kind})
  string(TOUPPER ${kind} type)
  add_library(${target} ${type} "${rust_object}")
  add_library(knight_pawns::${name} ALIAS ${target})
  add_dependencies(${target} knight_pawns_object)
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name} OUTPUT_NAME knight_pawns LINKER_LANGUAGE C)
  target_include_directories(${target} INTERFACE
    "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>" "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
  set(libraries ${libraries} ${target} PARENT_SCOPE)
endfunction()

set(libraries "")
knight_pawns_add_library(knight_pawns static)
if(UNIX AND has_os)
  knight_pawns_add_library(shared shared)
  # No release breaks the C interface, so the SONAME never changes.
  set_target_properties(knight_pawns_shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0)
endif()

if(KNIGHT_PAWNS_INSTALL)
  include(cmake/install.cmake)
endif()

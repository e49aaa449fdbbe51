# Gives knight_pawns::knight_pawns (static) and, where there is a loader, knight_pawns::shared.
cmake_minimum_required(VERSION 3.21)
file(STRINGS Cargo.toml version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9.]+" version "${version}")
# Nothing here reads what project() sets, as a parent such as ESP-IDF may have wrapped it.
project(knight_pawns VERSION ${version} LANGUAGES NONE)
string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}" is_top_level)

set(KNIGHT_PAWNS_RUST_TARGET "" CACHE STRING "The Rust target; by default, the C compiler's")
include(c-library/cmake/library.cmake)
include(c-library/cmake/rust_object.cmake)

set(target "${KNIGHT_PAWNS_RUST_TARGET}")
if(NOT target)
  get_directory_property(options COMPILE_OPTIONS)
  knight_pawns_probe(target "${CMAKE_CURRENT_BINARY_DIR}" ${knight_pawns_language} "${options}")
endif()
set(has_os ON)
if(target MATCHES "-none" OR CMAKE_SYSTEM_NAME MATCHES "^Generic")
  set(has_os OFF)
endif()

option(KNIGHT_PAWNS_STATIC_TABLE "Keep a 1 MiB table in .bss for kp_max_moves" ${has_os})
option(KNIGHT_PAWNS_INSTALL "Add the install rules" ${is_top_level})
option(KNIGHT_PAWNS_RUSTUP "Run `rustup target add` if Rust lacks the target" ON)

set(libraries knight_pawns_static)
knight_pawns_add_library(knight_pawns static)
if(has_os AND (UNIX OR MINGW))
  list(APPEND libraries knight_pawns_shared)
  knight_pawns_add_library(shared shared)
  # No release breaks the C interface, so the SONAME never changes. It names the file itself, which
  # then loads even where a zip's links were not kept.
  set_target_properties(knight_pawns_shared PROPERTIES SOVERSION 0)
  if(MINGW)
    set_target_properties(knight_pawns_shared PROPERTIES PREFIX "")
  endif()
endif()
if(is_top_level OR KNIGHT_PAWNS_INSTALL)
  set_target_properties(${libraries} PROPERTIES EXCLUDE_FROM_ALL OFF)
endif()
if(KNIGHT_PAWNS_INSTALL)
  include(c-library/cmake/install.cmake)
endif()

# Only at the end is it known which programs link the library, and with which flags.
cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}" CALL knight_pawns_build_with_rust)

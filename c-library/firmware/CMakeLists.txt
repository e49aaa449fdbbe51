# Gives knight_pawns::knight_pawns, for a Cortex-M or RV32 chip.
cmake_minimum_required(VERSION 3.21)
project(knight_pawns LANGUAGES NONE)

set(knight_pawns_headers "${CMAKE_CURRENT_SOURCE_DIR}/src")
include(cmake/library.cmake)
knight_pawns_add_library(knight_pawns static)
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  set_target_properties(knight_pawns_static PROPERTIES EXCLUDE_FROM_ALL OFF)
endif()

function(knight_pawns_assemble)
  set(advice "This package is for Cortex-M and RV32, with gcc or clang: set -mcpu or -march in CMAKE_C_FLAGS.")
  knight_pawns_find_target("${advice}")
  knight_pawns_assembler(assembler ${target} "${abi}")
  if(NOT assembler OR target MATCHES "^riscv64")
    message(FATAL_ERROR "knight_pawns cannot build for ${target}. ${advice}")
  endif()
  message(STATUS "knight_pawns: the target is ${target} ${abi}")

  knight_pawns_recall(knight_pawns_object)
  set(source "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/src/knight_pawns.S")
  add_custom_command(OUTPUT "${knight_pawns_object}" COMMAND ${assembler} "${source}" -o "${knight_pawns_object}"
    DEPENDS "${source}" COMMENT "Assembling knight_pawns" VERBATIM)
  add_custom_target(knight_pawns_object DEPENDS "${knight_pawns_object}")
endfunction()

# Only at the end is it known which programs link the library, and with which flags.
cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}" CALL knight_pawns_assemble)

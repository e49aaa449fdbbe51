# What the checkout and the firmware package share: libraries of one object, and how a chip's is made.
# Set `knight_pawns_headers` to the folder of the headers.

# To enable a language that the project lacks would pick up the host's compiler.
if(CMAKE_CXX_COMPILER AND NOT CMAKE_C_COMPILER_LOADED AND (CMAKE_CXX_COMPILER_LOADED OR NOT CMAKE_C_COMPILER))
  set(knight_pawns_language CXX)
else()
  set(knight_pawns_language C)
endif()
enable_language(${knight_pawns_language})
set(knight_pawns_compiler "${CMAKE_${knight_pawns_language}_COMPILER}")
set(knight_pawns_compiler_id "${CMAKE_${knight_pawns_language}_COMPILER_ID}")
separate_arguments(arguments NATIVE_COMMAND "${CMAKE_${knight_pawns_language}_COMPILER_ARG1}")
list(APPEND knight_pawns_compiler ${arguments})
set(knight_pawns_object "${CMAKE_CURRENT_BINARY_DIR}/knight_pawns${CMAKE_${knight_pawns_language}_OUTPUT_EXTENSION}")
set_source_files_properties("${knight_pawns_object}" PROPERTIES EXTERNAL_OBJECT ON GENERATED ON)

include("${CMAKE_CURRENT_LIST_DIR}/find_target.cmake")

function(knight_pawns_add_library name kind)
  set(target knight_pawns_${kind})
  string(TOUPPER ${kind} type)
  add_library(${target} ${type} EXCLUDE_FROM_ALL "${knight_pawns_object}")
  add_library(knight_pawns::${name} ALIAS ${target})
  add_dependencies(${target} knight_pawns_object)
  set_target_properties(${target} PROPERTIES
    EXPORT_NAME ${name} OUTPUT_NAME knight_pawns LINKER_LANGUAGE ${knight_pawns_language})
  target_include_directories(${target} INTERFACE "$<BUILD_INTERFACE:${knight_pawns_headers}>")
endfunction()

# A deferred call runs in the top directory. This gives it variables of ours, and our `binary_dir`.
macro(knight_pawns_recall)
  get_target_property(binary_dir knight_pawns_static BINARY_DIR)
  foreach(name ${ARGN})
    get_directory_property(${name} DIRECTORY "${binary_dir}" DEFINITION ${name})
  endforeach()
endmacro()

# Sets `result` to the command that assembles for a chip, or to nothing for another target or compiler.
# `abi` is RISC-V's, and may be empty. Arm needs none, as its object links with every float ABI.
function(knight_pawns_assembler result target abi)
  knight_pawns_recall(knight_pawns_compiler knight_pawns_compiler_id)
  set(${result} "" PARENT_SCOPE)
  if(target MATCHES "^thumb(v[6-8]e?)m([.a-z]*)-none-")
    set(triple arm-none-eabi)
    set(flags -mthumb -march=arm${CMAKE_MATCH_1}-m${CMAKE_MATCH_2} -mfloat-abi=soft)
  elseif(target MATCHES "^riscv(32|64)(im?a?)(c?)-unknown-none-" AND abi)
    set(triple riscv${CMAKE_MATCH_1})
    set(isa rv${CMAKE_MATCH_1}${CMAKE_MATCH_2}@${CMAKE_MATCH_3})
    string(REGEX MATCH "[fd]$" float ${abi})
    string(REPLACE d fd float "${float}")
    string(REPLACE @ "${float}" isa ${isa})
    set(flags -march=${isa} -mabi=${abi})
  else()
    return()
  endif()
  if(knight_pawns_compiler_id STREQUAL "GNU")
    set(${result} ${knight_pawns_compiler} ${flags} -c PARENT_SCOPE)
  elseif(knight_pawns_compiler_id MATCHES "^(Apple)?Clang$")
    set(${result} ${knight_pawns_compiler} --target=${triple} ${flags} -c PARENT_SCOPE)
  endif()
endfunction()

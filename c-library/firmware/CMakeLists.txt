if(ESP_PLATFORM AND NOT TARGET "${COMPONENT_LIB}") # A component, and not a subdirectory of one.
  idf_component_register(SRCS src/knight_pawns.S INCLUDE_DIRS src)
  return()
endif()

cmake_minimum_required(VERSION 3.21)
add_library(knight_pawns_static INTERFACE)
add_library(knight_pawns::knight_pawns ALIAS knight_pawns_static)
target_sources(knight_pawns_static INTERFACE "${CMAKE_CURRENT_LIST_DIR}/src/knight_pawns.S")
target_include_directories(knight_pawns_static INTERFACE src)

# The C compiler assembles it, as only that is sure to have the CPU's flags. Each directory must be told.
function(knight_pawns_assemble_as_c directory)
  get_directory_property(has_c DIRECTORY "${directory}" DEFINITION CMAKE_C_COMPILER_LOADED)
  set(language CXX)
  if(has_c)
    set(language C)
  endif()
  set_source_files_properties("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/src/knight_pawns.S" DIRECTORY "${directory}" PROPERTIES
    LANGUAGE ${language} COMPILE_OPTIONS "-xassembler-with-cpp;-w;-DKP_WEAK" SKIP_PRECOMPILE_HEADERS ON SKIP_LINTING ON)
  get_directory_property(children DIRECTORY "${directory}" SUBDIRECTORIES)
  foreach(child IN LISTS children)
    knight_pawns_assemble_as_c("${child}")
  endforeach()
endfunction()
cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}" CALL knight_pawns_assemble_as_c "${CMAKE_SOURCE_DIR}")

# ESP-IDF names the folder of the component that it is reading. Any other folder is a plain subdirectory.
get_filename_component(knight_pawns_component "${COMPONENT_DIR}" REALPATH BASE_DIR /)
get_filename_component(knight_pawns_folder "${CMAKE_CURRENT_LIST_DIR}" REALPATH)
if(ESP_PLATFORM AND knight_pawns_component STREQUAL knight_pawns_folder)
  idf_component_register(SRCS src/knight_pawns.S INCLUDE_DIRS src)
  return()
endif()

cmake_minimum_required(VERSION 3.21)
add_library(knight_pawns_static INTERFACE)
add_library(knight_pawns::knight_pawns ALIAS knight_pawns_static)
target_sources(knight_pawns_static INTERFACE "$<BUILD_INTERFACE:${CMAKE_CURRENT_LIST_DIR}/src/knight_pawns.S>")
target_include_directories(knight_pawns_static INTERFACE "$<BUILD_INTERFACE:${CMAKE_CURRENT_LIST_DIR}/src>")

# A project may lack ASM, or give it no CPU flags. So each directory's own compiler assembles the file.
function(knight_pawns_choose_language directory)
  get_directory_property(has_cxx DIRECTORY "${directory}" DEFINITION CMAKE_CXX_COMPILER_LOADED)
  get_directory_property(targets DIRECTORY "${directory}" BUILDSYSTEM_TARGETS)
  set(language CXX)
  foreach(target IN LISTS targets)
    get_target_property(sources ${target} SOURCES)
    if(NOT has_cxx OR sources MATCHES "\\.c(;|>|$)")
      set(language C)
    endif()
  endforeach()
  set_source_files_properties("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/src/knight_pawns.S" DIRECTORY "${directory}" PROPERTIES
    LANGUAGE ${language} COMPILE_OPTIONS "-xassembler-with-cpp;-w;-DKP_WEAK" SKIP_PRECOMPILE_HEADERS ON SKIP_LINTING ON)
  get_directory_property(children DIRECTORY "${directory}" SUBDIRECTORIES)
  foreach(child IN LISTS children)
    knight_pawns_choose_language("${child}")
  endforeach()
endfunction()
cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}" CALL knight_pawns_choose_language "${CMAKE_SOURCE_DIR}")

if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR) # Built by itself, it makes an archive.
  project(knight_pawns C)
  add_library(knight_pawns STATIC src/knight_pawns.S)
endif()

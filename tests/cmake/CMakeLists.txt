# A user's project, which gets the library from a git URL or else from an install.
cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES C)

if(GIT_URL)
  include(FetchContent)
  FetchContent_Declare(knight_pawns GIT_REPOSITORY "${GIT_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(knight_pawns)
else()
  find_package(knight_pawns 0.1 REQUIRED)
endif()

foreach(library knight_pawns shared)
  add_executable(with_${library} ../../examples/c/main.c)
  target_link_libraries(with_${library} PRIVATE knight_pawns::${library})
endforeach()

cmake_minimum_required(VERSION 3.21)
project(example LANGUAGES C)

add_subdirectory(../.. knight_pawns)
add_executable(example main.c)
target_link_libraries(example PRIVATE knight_pawns::knight_pawns)

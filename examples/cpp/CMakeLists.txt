cmake_minimum_required(VERSION 3.21)
project(example LANGUAGES CXX)

add_subdirectory(../.. knight_pawns)
add_executable(example main.cpp)
target_link_libraries(example PRIVATE knight_pawns::knight_pawns)
target_compile_features(example PRIVATE cxx_std_17)

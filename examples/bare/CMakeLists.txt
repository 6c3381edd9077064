# Stands alone: cmake -S examples/bare -B build/bare && cmake --build build/bare
cmake_minimum_required(VERSION 3.21)
project(bare_platformer LANGUAGES CXX)

find_package(SDL2 REQUIRED)
add_executable(bare_platformer main.cpp)
target_compile_features(bare_platformer PRIVATE cxx_std_20)
target_link_libraries(bare_platformer PRIVATE $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> SDL2::SDL2)

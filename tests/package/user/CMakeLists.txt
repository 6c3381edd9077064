cmake_minimum_required(VERSION 3.21)
project(user LANGUAGES CXX)

find_package(hangtime 0.1 REQUIRED COMPONENTS formats)
add_executable(user main.cpp)
target_link_libraries(user PRIVATE hangtime::formats)

# A plug-in for an engine is a shared library.
add_library(plug_in SHARED main.cpp)
target_link_libraries(plug_in PRIVATE hangtime::formats)

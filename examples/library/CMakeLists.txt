# Copy this folder anywhere. It uses an installed hangtime, or with -DHANGTIME_URL=... fetches it.
cmake_minimum_required(VERSION 3.21)
project(little_game LANGUAGES CXX)

if(HANGTIME_URL)
  include(FetchContent)
  FetchContent_Declare(hangtime GIT_REPOSITORY ${HANGTIME_URL} GIT_TAG main)
  FetchContent_MakeAvailable(hangtime)
elseif(NOT TARGET hangtime::sim)
  find_package(hangtime REQUIRED)
endif()

add_executable(first first.cpp)
target_link_libraries(first PRIVATE hangtime::sim)
add_executable(own_map own_map.cpp)
target_link_libraries(own_map PRIVATE hangtime::sim)

find_package(SDL2 REQUIRED)
add_executable(little_game main.cpp)
target_link_libraries(little_game PRIVATE hangtime::sim $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> SDL2::SDL2)
add_executable(two_rooms two_rooms.cpp)
target_link_libraries(two_rooms PRIVATE hangtime::sim $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> SDL2::SDL2)

cmake_minimum_required(VERSION 3.21)
project(hangtime VERSION 0.1.0 LANGUAGES CXX DESCRIPTION "A platformer about how movement feels")

option(HANGTIME_TESTS "Build the tests" OFF)
option(HANGTIME_BENCHMARKS "Offer the target hangtime_bench" OFF)
option(HANGTIME_PANEL "Build the tuning panel, if Dear ImGui is found" ON)
option(HANGTIME_STRICT "Treat warnings as errors" OFF)
set(HANGTIME_SANITIZERS "" CACHE STRING "What to pass to -fsanitize, such as address,undefined")

set(CMAKE_CXX_EXTENSIONS OFF)

if(HANGTIME_SANITIZERS)
  add_compile_options(-fsanitize=${HANGTIME_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${HANGTIME_SANITIZERS})
endif()

function(hangtime_compile_settings target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  if(MSVC)
    target_compile_options(${target} PRIVATE /W4 /utf-8)
  else()
    # A fused multiply-add rounds differently, and a replay must give the same bits in every build.
    target_compile_options(${target} PRIVATE -ffp-contract=off -Wall -Wextra -Wpedantic -Wshadow
                                             $<$<BOOL:${HANGTIME_STRICT}>:-Werror>)
  endif()
endfunction()

# A room is a folder of src/ and one library. It may use only the rooms that it names in USES.
function(hangtime_room name)
  cmake_parse_arguments(ROOM "" "" "USES;LIBRARIES" ${ARGN})
  file(GLOB sources CONFIGURE_DEPENDS src/${name}/*.cpp)
  add_library(hangtime_${name} STATIC ${sources})
  add_library(hangtime::${name} ALIAS hangtime_${name})
  hangtime_compile_settings(hangtime_${name})
  target_include_directories(hangtime_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
  list(TRANSFORM ROOM_USES PREPEND hangtime_)
  target_link_libraries(hangtime_${name} PUBLIC ${ROOM_USES} PRIVATE ${ROOM_LIBRARIES})
endfunction()

hangtime_room(sim)
target_include_directories(hangtime_sim PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src/sim/include>)
# As one translation unit, the many small steps of a tick inline into each other.
set_target_properties(hangtime_sim PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
# GCC pairs x with y in one register just after storing them apart, which stalls: a quarter of a tick.
target_compile_options(hangtime_sim PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-tree-vectorize>)

find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
hangtime_room(formats USES sim LIBRARIES fmt::fmt nlohmann_json::nlohmann_json)
find_package(Threads REQUIRED)
hangtime_room(analysis USES sim LIBRARIES Threads::Threads)
hangtime_room(playthrough USES sim formats LIBRARIES fmt::fmt)

find_package(SDL2 REQUIRED)
find_package(SDL2_image REQUIRED)
find_package(SDL2_mixer REQUIRED)
hangtime_room(platform LIBRARIES SDL2_mixer::SDL2_mixer)
target_link_libraries(hangtime_platform PUBLIC SDL2::SDL2)
target_compile_definitions(hangtime_platform PRIVATE HANGTIME_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
hangtime_room(render USES sim formats platform LIBRARIES SDL2_image::SDL2_image fmt::fmt)
hangtime_room(game USES playthrough platform render LIBRARIES fmt::fmt)

find_package(CLI11 REQUIRED)
file(GLOB cli_sources CONFIGURE_DEPENDS src/cli/*.cpp)
add_executable(hangtime ${cli_sources})
hangtime_compile_settings(hangtime)
target_compile_definitions(hangtime PRIVATE HANGTIME_VERSION="${PROJECT_VERSION}")
target_link_libraries(hangtime PRIVATE hangtime_game hangtime_analysis CLI11::CLI11 fmt::fmt)
# Parsing a command line needs no speed, and CLI11 takes long to optimise.
set_source_files_properties(src/cli/main.cpp PROPERTIES COMPILE_OPTIONS $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)

# Dear ImGui is not packaged everywhere, and 1.92 changed how glyphs are added.
find_package(PkgConfig QUIET)
if(PkgConfig_FOUND AND HANGTIME_PANEL)
  pkg_check_modules(IMGUI QUIET IMPORTED_TARGET imgui>=1.86)
endif()
if(HANGTIME_PANEL AND IMGUI_FOUND AND IMGUI_VERSION VERSION_LESS 1.92)
  hangtime_room(tuner USES game analysis LIBRARIES PkgConfig::IMGUI fmt::fmt)
  target_link_libraries(hangtime PRIVATE hangtime_tuner)
  target_compile_definitions(hangtime PRIVATE HANGTIME_HAS_PANEL)
else()
  message(STATUS "Building with no tuning panel: it needs Dear ImGui 1.86 to 1.91")
endif()

if(HANGTIME_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(HANGTIME_BENCHMARKS)
  add_subdirectory(tests/bench)
endif()

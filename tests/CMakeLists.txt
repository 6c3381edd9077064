hangtime_find(GTest::gmock_main GTest gmock_main REQUIRED)
hangtime_find(rapidcheck::rapidcheck rapidcheck rapidcheck REQUIRED OR rapidcheck)
include(GoogleTest)

# The tests make up events as `SDL_Event{.type = …}`, and from g++ 15 on that no longer clears the rest of the union.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 15)
  add_compile_options(-fzero-init-padding-bits=unions)
endif()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support OBJECT ${support_sources})
hangtime_compile_settings(test_support)
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC hangtime_formats fmt::fmt GTest::gmock_main)
target_compile_definitions(test_support PUBLIC HANGTIME_PROJECT="${PROJECT_SOURCE_DIR}")

# One program for each folder, named NAME_tests. Tests spend their time compiling, not running, so
# they are not optimised.
function(hangtime_tests name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  if(NOT sources)
    return()
  endif()
  add_executable(${name}_tests ${sources})
  hangtime_compile_settings(${name}_tests)
  target_compile_options(${name}_tests PRIVATE -O0)
  target_link_libraries(${name}_tests PRIVATE test_support ${ARGN})
  gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST)
endfunction()

hangtime_tests(sim rapidcheck::rapidcheck)
hangtime_tests(formats)
hangtime_tests(playthrough hangtime_playthrough)
hangtime_tests(analysis hangtime_analysis)
hangtime_tests(fit hangtime_fit)
hangtime_tests(importers hangtime_game hangtime_analysis)
hangtime_tests(platform hangtime_platform)
hangtime_tests(render hangtime_render)
hangtime_tests(examples SDL2::SDL2)
hangtime_tests(game hangtime_game hangtime_analysis)
if(TARGET hangtime_tuner)
  hangtime_tests(editor hangtime_editor)
  hangtime_tests(tuner hangtime_tuner)
endif()

foreach(example bare library)
  add_subdirectory(../examples/${example} ${example})
  set_property(DIRECTORY ../examples/${example} APPEND PROPERTY COMPILE_DEFINITIONS SDL_DISABLE_IMMINTRIN_H)
endforeach()
hangtime_compile_settings(bare_platformer)
hangtime_compile_settings(first)
hangtime_compile_settings(own_map)
hangtime_compile_settings(little_game)
hangtime_compile_settings(two_rooms)

# Built for real from outside the tree, by package/test_package.py. Here it is only for the linter to see.
add_executable(library_user EXCLUDE_FROM_ALL package/user/main.cpp)
target_link_libraries(library_user PRIVATE hangtime::formats)

# The built program from outside: its commands, and a real window with real keys.
find_package(Python3 REQUIRED)
file(GLOB program_tests CONFIGURE_DEPENDS program/test_*.py)
foreach(file ${program_tests})
  cmake_path(GET file STEM name)
  add_test(NAME program.${name} COMMAND Python3::Interpreter -B -m unittest ${name}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/program)
  set_tests_properties(program.${name} PROPERTIES ENVIRONMENT HANGTIME=$<TARGET_FILE:hangtime>)
endforeach()

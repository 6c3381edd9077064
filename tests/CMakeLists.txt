find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support OBJECT ${support_sources})
hangtime_compile_settings(test_support)
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC hangtime_formats fmt::fmt GTest::gmock_main)
target_compile_definitions(test_support PUBLIC HANGTIME_PROJECT="${PROJECT_SOURCE_DIR}"
                                               HANGTIME_PROGRAM="$<TARGET_FILE:hangtime>")

# One program for each folder, named NAME_tests. Tests spend their time compiling, not running, so
# they are built in batches and not optimised.
function(hangtime_tests name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  if(NOT sources)
    return()
  endif()
  add_executable(${name}_tests ${sources})
  hangtime_compile_settings(${name}_tests)
  target_compile_options(${name}_tests PRIVATE -O0)
  set_target_properties(${name}_tests PROPERTIES UNITY_BUILD ON)
  target_link_libraries(${name}_tests PRIVATE test_support ${ARGN})
  gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST)
endfunction()

hangtime_tests(sim rapidcheck)
hangtime_tests(formats)
hangtime_tests(playthrough hangtime_playthrough)

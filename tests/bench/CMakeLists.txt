hangtime_find(benchmark::benchmark benchmark benchmark REQUIRED)
hangtime_find(box2d::box2d box2d box2d REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
# Not test_support, whose counting operator new would be timed too.
add_executable(hangtime_bench EXCLUDE_FROM_ALL ${sources} ../support/project.cpp)
hangtime_compile_settings(hangtime_bench)
target_include_directories(hangtime_bench PRIVATE ..)
target_compile_definitions(hangtime_bench PRIVATE HANGTIME_PROJECT="${PROJECT_SOURCE_DIR}")
target_link_libraries(hangtime_bench PRIVATE hangtime_game hangtime_fit benchmark::benchmark box2d::box2d fmt::fmt)

add_executable(route_ticks EXCLUDE_FROM_ALL web/route_ticks.cpp)
hangtime_compile_settings(route_ticks)
target_link_libraries(route_ticks PRIVATE hangtime_formats hangtime_analysis)

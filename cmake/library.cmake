# The two modules that other programs may use: hangtime::sim and hangtime::formats.
function(hangtime_publish name)
  add_library(hangtime::${name} ALIAS hangtime_${name})
  target_include_directories(hangtime_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src/${name}/include>
                                                     $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  # So that they can go into a shared library, such as an engine's plug-in.
  set_target_properties(hangtime_${name} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON)
  target_compile_options(hangtime_${name} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
endfunction()

hangtime_module(sim)
hangtime_publish(sim)
target_compile_definitions(hangtime_sim PRIVATE HANGTIME_BUILDING_SIM) # See private.hpp.
# As one translation unit, and with room to grow, the many small steps of a tick inline into each other.
# Without these flags and the `noinline` marks in world/, a tick takes about 1.4 times as long.
if(HANGTIME_UNITY AND CMAKE_CXX_COMPILER_ID STREQUAL GNU AND NOT CMAKE_BUILD_TYPE STREQUAL Debug)
  target_compile_options(
    hangtime_sim PRIVATE -finline-limit=400 --param=inline-unit-growth=200 --param=large-function-growth=1000
                         --param=large-stack-frame-growth=5000
                         -fno-tree-vectorize) # Loading x with y just after storing them apart stalls.
endif()

set(need "")
if(build_game)
  set(need REQUIRED)
endif()
hangtime_find(fmt::fmt fmt fmt ${need})
hangtime_find(nlohmann_json::nlohmann_json nlohmann_json nlohmann_json ${need})
if(NOT WIN32)
  hangtime_find(Iconv::Iconv Iconv iconv ${need})
endif()
if(TARGET fmt::fmt AND TARGET nlohmann_json::nlohmann_json AND (WIN32 OR TARGET Iconv::Iconv))
  hangtime_module(formats OPTIMISE -O1 USES sim LIBRARIES fmt::fmt $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
  if(WIN32)
    target_sources(hangtime_formats PRIVATE src/formats/system_windows.cpp)
    # The macros of windows.h must not reach any other file.
    set_source_files_properties(src/formats/system_windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  else()
    target_sources(hangtime_formats PRIVATE src/formats/system_posix.cpp)
    target_link_libraries(hangtime_formats PRIVATE Iconv::Iconv)
  endif()
  hangtime_publish(formats)
  if(NOT HANGTIME_INSTALL)
    set_target_properties(hangtime_formats PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
else()
  message(STATUS "There is no hangtime::formats: it needs fmt, iconv and nlohmann-json")
endif()

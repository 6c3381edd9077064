# The other rooms, and the program.
find_package(pugixml REQUIRED)
find_package(ZLIB REQUIRED)
find_package(zstd REQUIRED)
hangtime_room(importers USES sim formats LIBRARIES fmt::fmt pugixml::pugixml ZLIB::ZLIB zstd::libzstd_shared)
find_package(Threads REQUIRED)
hangtime_room(analysis USES sim LIBRARIES Threads::Threads)
hangtime_room(playthrough USES sim formats LIBRARIES fmt::fmt)

find_package(SDL2 REQUIRED)
find_package(SDL2_image REQUIRED)
find_package(SDL2_mixer REQUIRED)
hangtime_room(platform LIBRARIES SDL2_mixer::SDL2_mixer)
target_link_libraries(hangtime_platform PUBLIC SDL2::SDL2)
file(RELATIVE_PATH to_data ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/hangtime)
target_compile_definitions(hangtime_platform PRIVATE HANGTIME_PROGRAM_TO_DATA="${to_data}")
# In a file and not in the program, so that an installed copy cannot lean on the checkout.
file(WRITE ${PROJECT_BINARY_DIR}/checkout.txt ${PROJECT_SOURCE_DIR})
hangtime_room(render USES sim formats platform LIBRARIES SDL2_image::SDL2_image fmt::fmt)
# Its loops are written to be vectorised.
set_source_files_properties(src/render/blitter.cpp PROPERTIES COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-O3>)
hangtime_room(game USES importers playthrough platform render LIBRARIES fmt::fmt)

find_package(CLI11 REQUIRED)
file(GLOB cli_sources CONFIGURE_DEPENDS src/cli/*.cpp)
add_executable(hangtime ${cli_sources})
hangtime_compile_settings(hangtime)
target_compile_definitions(hangtime PRIVATE HANGTIME_VERSION="${PROJECT_VERSION}")
target_link_libraries(hangtime PRIVATE hangtime_game hangtime_analysis CLI11::CLI11 fmt::fmt)
# CLI11 takes long to optimise. But not -O0: the linker would use this file's std::string for the whole program.
set_source_files_properties(src/cli/main.cpp PROPERTIES COMPILE_OPTIONS $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O1>)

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

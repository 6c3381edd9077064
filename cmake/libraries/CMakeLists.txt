# The game's libraries for Windows and the web, for which Debian has sources but no packages. scripts/libraries
# fetches the sources into SOURCES and runs this. Each library gets just the parts that the game uses.
cmake_minimum_required(VERSION 3.21)
project(hangtime_libraries LANGUAGES C CXX)
add_compile_options(-w -ffunction-sections -fdata-sections)

# library(NAME FOLDER SOURCES GLOB... HEADERS GLOB...) installs the CMake package NAME, with the target NAME::NAME.
function(library name folder)
  cmake_parse_arguments(LIBRARY "" "" "SOURCES;HEADERS" ${ARGN})
  list(TRANSFORM LIBRARY_SOURCES PREPEND ${SOURCES}/${folder}/)
  list(TRANSFORM LIBRARY_HEADERS PREPEND ${SOURCES}/${folder}/)
  file(GLOB sources ${LIBRARY_SOURCES})
  file(GLOB headers ${LIBRARY_HEADERS})
  add_library(${name} STATIC ${sources})
  list(GET headers 0 header)
  cmake_path(GET header PARENT_PATH header_folder)
  target_include_directories(${name} PUBLIC $<BUILD_INTERFACE:${header_folder}> $<INSTALL_INTERFACE:include>)
  install(FILES ${headers} DESTINATION include)
  install(TARGETS ${name} EXPORT ${name})
  install(EXPORT ${name} NAMESPACE ${name}:: FILE ${name}Config.cmake DESTINATION lib/cmake/${name})
endfunction()

set(sdl_parts . atomic audio audio/disk audio/dummy cpuinfo dynapi events file haptic hidapi joystick joystick/virtual
              libm locale misc power render render/opengles2 render/software sensor sensor/dummy stdlib thread timer
              video video/dummy video/yuv2rgb)
if(WIN32)
  list(APPEND sdl_parts audio/directsound audio/wasapi audio/winmm core/windows filesystem/windows haptic/windows
       joystick/hidapi joystick/windows loadso/windows locale/windows misc/windows power/windows render/direct3d
       render/direct3d11 render/direct3d12 render/opengl sensor/windows thread/windows timer/windows
       video/windows)
else()
  list(APPEND sdl_parts audio/emscripten filesystem/emscripten haptic/dummy joystick/emscripten loadso/dummy
       locale/emscripten misc/emscripten power/emscripten thread/generic timer/unix video/emscripten)
endif()
list(TRANSFORM sdl_parts REPLACE ".+" "src/\\0/*.c")
library(SDL2 libsdl2 SOURCES ${sdl_parts} src/thread/generic/SDL_syscond.c HEADERS include/*.h)
target_include_directories(SDL2 PRIVATE ${SOURCES}/libsdl2/src/video/khronos)
if(WIN32)
  # SDL's ready-made configuration counts on headers that only Microsoft's kit has.
  file(READ ${SOURCES}/libsdl2/include/SDL_config_windows.h config)
  string(REGEX REPLACE "#define HAVE_(WINDOWS_GAMING_INPUT|D3D12)_H 1" "" config "${config}")
  file(WRITE ${PROJECT_BINARY_DIR}/config.h "${config}")
  target_compile_options(SDL2 PRIVATE -DHAVE_LIBC -include ${PROJECT_BINARY_DIR}/config.h)
  target_link_libraries(SDL2 INTERFACE dxguid imm32 setupapi version winmm)
else()
  target_compile_definitions(SDL2 PRIVATE SDL_LOADSO_DISABLED)
endif()

library(SDL2_image libsdl2-image SOURCES IMG*.c HEADERS SDL_image.h)
target_compile_definitions(SDL2_image PRIVATE USE_STBIMAGE LOAD_BMP LOAD_GIF LOAD_JPG LOAD_PNG LOAD_QOI LOAD_TGA SDL_IMAGE_SAVE_JPG=0)
target_include_directories(SDL2_image PRIVATE ${SOURCES}/libsdl2/include)

library(SDL2_mixer libsdl2-mixer SOURCES src/*.c src/codecs/*.c HEADERS include/SDL_mixer.h)
target_compile_definitions(SDL2_mixer PRIVATE MUSIC_WAV MUSIC_OGG OGG_USE_STB)
target_include_directories(SDL2_mixer PRIVATE ${SOURCES}/libsdl2/include ${SOURCES}/libsdl2-mixer/src
                                              ${SOURCES}/libsdl2-mixer/src/codecs)

library(imgui imgui SOURCES imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp HEADERS im*.h)
library(pugixml pugixml SOURCES src/pugixml.cpp HEADERS src/*.hpp)
library(ZLIB zlib SOURCES adler32.c crc32.c inf*.c zutil.c HEADERS zlib.h zconf.h)
library(zstd libzstd SOURCES lib/common/*.c lib/decompress/*.c HEADERS lib/zstd.h)
target_compile_definitions(zstd PRIVATE ZSTD_DISABLE_ASM ZSTD_LEGACY_SUPPORT=0 ZSTD_NO_INLINE)

# These three are only headers, and the same on every system.
foreach(header_only fmt:fmt CLI11:CLI nlohmann_json:nlohmann)
  string(REPLACE ":" ";" header_only ${header_only})
  list(POP_FRONT header_only name folder)
  add_library(${name} INTERFACE)
  target_include_directories(${name} INTERFACE $<INSTALL_INTERFACE:include>)
  install(DIRECTORY /usr/include/${folder} DESTINATION include)
  install(TARGETS ${name} EXPORT ${name})
  install(EXPORT ${name} NAMESPACE ${name}:: FILE ${name}Config.cmake DESTINATION lib/cmake/${name})
endforeach()
target_compile_definitions(fmt INTERFACE FMT_HEADER_ONLY)

# How everything of ours is compiled.
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

if(HANGTIME_SANITIZERS)
  add_compile_options(-fsanitize=${HANGTIME_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${HANGTIME_SANITIZERS})
endif()

function(hangtime_compile_settings target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  # Private, so that a program that uses the library sees only the public headers.
  target_include_directories(${target} PRIVATE ${hangtime_SOURCE_DIR}/src)
  # Most of the time of a build goes on headers, and a unity build reads them once for each target.
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${HANGTIME_UNITY} UNITY_BUILD_BATCH_SIZE 0)
  if(WIN32)
    target_compile_definitions(${target} PRIVATE NOMINMAX WIN32_LEAN_AND_MEAN _CRT_SECURE_NO_WARNINGS SDL_MAIN_HANDLED)
  endif()
  if(MSVC)
    target_compile_options(${target} PRIVATE /W4 /utf-8 /bigobj /permissive- /Zc:preprocessor /fp:precise
                                             /wd5030) # It does not know [[gnu::noinline]], which is only a hint.
  else()
    # A fused multiply-add rounds differently, and a replay must give the same bits in every build.
    target_compile_options(${target} PRIVATE -ffp-contract=off -fno-fast-math -Wall -Wextra -Wpedantic -Wshadow
                                             $<$<BOOL:${HANGTIME_STRICT}>:-Werror>)
  endif()
endfunction()

# A module is a folder of src/ and one library. It may use only the modules that it names in USES.
# Files named *_posix, *_windows or *_threads are not for every system, and are left to the caller.
# OPTIMISE is the lower level that a release build of it gets with HANGTIME_QUICK_BUILD.
function(hangtime_module name)
  cmake_parse_arguments(MODULE "" "OPTIMISE" "USES;LIBRARIES" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "(/main|_windows|_posix|_threads)\\.cpp$")
  add_library(hangtime_${name} STATIC ${sources})
  hangtime_compile_settings(hangtime_${name})
  list(TRANSFORM MODULE_USES PREPEND hangtime_)
  target_link_libraries(hangtime_${name} PUBLIC ${MODULE_USES} PRIVATE ${MODULE_LIBRARIES})
  if(MODULE_OPTIMISE AND HANGTIME_QUICK_BUILD AND NOT MSVC AND NOT EMSCRIPTEN)
    target_compile_options(hangtime_${name} PRIVATE $<$<CONFIG:Release>:${MODULE_OPTIMISE}>)
  endif()
endfunction()

# How everything of ours is compiled.
set(CMAKE_CXX_EXTENSIONS OFF)

if(HANGTIME_SANITIZERS)
  add_compile_options(-fsanitize=${HANGTIME_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${HANGTIME_SANITIZERS})
endif()

function(hangtime_compile_settings target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  # Private, so that a program that uses the library sees only the public headers.
  target_include_directories(${target} PRIVATE ${hangtime_SOURCE_DIR}/src)
  if(MSVC)
    target_compile_options(${target} PRIVATE /W4 /utf-8)
  else()
    # A fused multiply-add rounds differently, and a replay must give the same bits in every build.
    target_compile_options(${target} PRIVATE -ffp-contract=off -fno-fast-math -Wall -Wextra -Wpedantic -Wshadow
                                             $<$<BOOL:${HANGTIME_STRICT}>:-Werror>)
  endif()
endfunction()

# A room is a folder of src/ and one library. It may use only the rooms that it names in USES.
function(hangtime_room name)
  cmake_parse_arguments(ROOM "" "" "USES;LIBRARIES" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${name}/*.cpp)
  add_library(hangtime_${name} STATIC ${sources})
  hangtime_compile_settings(hangtime_${name})
  list(TRANSFORM ROOM_USES PREPEND hangtime_)
  target_link_libraries(hangtime_${name} PUBLIC ${ROOM_USES} PRIVATE ${ROOM_LIBRARIES})
endfunction()

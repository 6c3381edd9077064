# The game as WebAssembly, and the pages around it. `cmake --install` lays out the files to serve.
set(project ${PROJECT_SOURCE_DIR})
add_executable(hangtime main.cpp browser.cpp page.cpp played.cpp profile_files.cpp worker_slices.cpp)

# Catching an exception goes through JavaScript, so the tick and the solver, which catch none, are spared it.
# With -Oz emscripten forbids inlining unless told otherwise, and C++ is larger without it.
set(small -fexceptions -Oz -sINLINING_LIMIT=0)
foreach(module formats export fit importers playthrough platform render game editor tuner cli)
  target_compile_options(hangtime_${module} PRIVATE ${small})
endforeach()
target_compile_options(hangtime PRIVATE ${small})

# Asyncify lets a search pause (see worker_slices.cpp), but makes code larger and slower. The list names what is
# never under way at a pause. It has beginnings of names only, since a job's name holds those of its arguments.
set(HANGTIME_WEB_FLAGS -sENVIRONMENT=web -sALLOW_MEMORY_GROWTH -sASYNCIFY -fexceptions
                       -sASYNCIFY_REMOVE=@${CMAKE_CURRENT_SOURCE_DIR}/never_paused.json)
# What SDL's sound uses of emscripten. It is in a file because no generator passes a dollar on unharmed.
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/for_sound.json [=[["$autoResumeAudioContext", "$dynCall"]]=])
target_link_options(
  hangtime PRIVATE ${HANGTIME_WEB_FLAGS} --bind -sMODULARIZE -sEXPORT_ES6 -sEXPORTED_RUNTIME_METHODS=FS -sTOTAL_STACK=8MB
  -sINITIAL_MEMORY=64MB -sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE=@${CMAKE_CURRENT_BINARY_DIR}/for_sound.json
  LINKER:--wrap=SDL_OpenURL,--wrap=SDL_SetWindowFullscreen)
# With this, the page hears of each file that the game renames into place or removes (FS.trackingDelegate).
target_link_options(hangtime PRIVATE -sFS_DEBUG)
# The levels are in game.bin, so that one program serves any game. The sounds and the templates of `export` are fetched
# once the game is running.
foreach(folder assets/art config)
  target_link_options(hangtime PRIVATE "SHELL:--embed-file \"${project}/${folder}@/game/${folder}\"")
  file(GLOB_RECURSE embedded CONFIGURE_DEPENDS ${project}/${folder}/*)
  set_property(TARGET hangtime APPEND PROPERTY LINK_DEPENDS ${embedded} ${CMAKE_CURRENT_SOURCE_DIR}/never_paused.json)
endforeach()

add_executable(route_ticks EXCLUDE_FROM_ALL ${project}/tests/bench/web/route_ticks.cpp)
hangtime_compile_settings(route_ticks)
target_link_libraries(route_ticks PRIVATE hangtime_formats hangtime_analysis)
target_link_options(route_ticks PRIVATE ${HANGTIME_WEB_FLAGS} "SHELL:--embed-file \"${project}/assets/levels@/assets/levels\""
                                        "SHELL:--embed-file \"${project}/config@/config\"")

file(GLOB sounds CONFIGURE_DEPENDS RELATIVE ${project}/assets/sound ${project}/assets/sound/*)
list(JOIN sounds "\n" sounds)
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/list.txt ${sounds})

file(GLOB_RECURSE templates CONFIGURE_DEPENDS RELATIVE ${project}/assets/export ${project}/assets/export/*)
list(JOIN templates "\n" templates)
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/export/list.txt ${templates})

install(FILES ${CMAKE_CURRENT_BINARY_DIR}/hangtime.js ${CMAKE_CURRENT_BINARY_DIR}/hangtime.wasm DESTINATION .)
install(DIRECTORY page/ DESTINATION . PATTERN *.d.ts EXCLUDE)
install(FILES ${project}/assets/art/icon.png ${project}/assets/art/logo.png ${project}/assets/art/font.ttf DESTINATION .)
install(DIRECTORY ${project}/assets/sound ${project}/assets/export ${CMAKE_CURRENT_BINARY_DIR}/export DESTINATION .)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/list.txt DESTINATION sound)
# The system's Python, because one of the user's own may come first and lack the Markdown module.
find_program(HANGTIME_PYTHON python3 HINTS /usr/bin NO_CMAKE_FIND_ROOT_PATH REQUIRED)
install(CODE "execute_process(COMMAND \"${HANGTIME_PYTHON}\" -B \"${CMAKE_CURRENT_SOURCE_DIR}/manual.py\"
                                      \"\${CMAKE_INSTALL_PREFIX}\" \"${HANGTIME_NOTICES}\" COMMAND_ERROR_IS_FATAL ANY)")
install(CODE "execute_process(COMMAND \"${HANGTIME_PYTHON}\" -B \"${CMAKE_CURRENT_SOURCE_DIR}/bundle.py\" \"${project}/assets\"
                                      \"\${CMAKE_INSTALL_PREFIX}/game.bin\" COMMAND_ERROR_IS_FATAL ANY)")

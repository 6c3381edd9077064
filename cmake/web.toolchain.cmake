# WebAssembly, with the emscripten whose em-config is on the PATH.
execute_process(COMMAND em-config EMSCRIPTEN_ROOT OUTPUT_VARIABLE emscripten OUTPUT_STRIP_TRAILING_WHITESPACE
                        COMMAND_ERROR_IS_FATAL ANY)
include(${emscripten}/cmake/Modules/Platform/Emscripten.cmake)
# First, or emscripten offers to download an SDL of its own.
list(PREPEND CMAKE_FIND_ROOT_PATH $ENV{HANGTIME_LIBRARIES})

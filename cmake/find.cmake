# Systems differ in whether a library comes with a CMake package, a .pc file or both.

# hangtime_find(TARGET PACKAGE PC_NAME [REQUIRED] [OR OTHER_TARGET...])
# Makes TARGET exist if either is found. The package may call it by one of the other names.
# A macro, because a package's own targets and variables must land in the caller's scope.
macro(hangtime_find target package pc_name)
  cmake_parse_arguments(hangtime_find "REQUIRED" "" "OR" ${ARGN})
  if(NOT TARGET ${target})
    find_package(${package} QUIET)
  endif()
  string(MAKE_C_IDENTIFIER "hangtime_pc_${package}" hangtime_pc)
  foreach(hangtime_other IN LISTS hangtime_find_OR ITEMS PkgConfig::${hangtime_pc})
    if(NOT TARGET ${target} AND hangtime_other MATCHES "^PkgConfig::")
      find_package(PkgConfig QUIET)
      if(PkgConfig_FOUND)
        pkg_check_modules(${hangtime_pc} QUIET IMPORTED_TARGET ${pc_name})
      endif()
    endif()
    if(NOT TARGET ${target} AND TARGET ${hangtime_other})
      add_library(${target} INTERFACE IMPORTED)
      target_link_libraries(${target} INTERFACE ${hangtime_other})
    endif()
  endforeach()
  if(hangtime_find_REQUIRED AND NOT TARGET ${target})
    message(FATAL_ERROR "${package} was not found, as a CMake package or as ${pc_name}.pc. "
                        "scripts/play installs what the game needs, or says how.")
  endif()
endmacro()

# hangtime::sim is always there. hangtime::formats is there if it was built and what it links is found.
include("${CMAKE_CURRENT_LIST_DIR}/sim.cmake")
set(hangtime_sim_FOUND TRUE)

set(hangtime_formats_FOUND FALSE)
if(EXISTS "${CMAKE_CURRENT_LIST_DIR}/formats.cmake")
  include("${CMAKE_CURRENT_LIST_DIR}/find.cmake")
  hangtime_find(fmt::fmt fmt fmt)
  if(NOT WIN32)
    hangtime_find(Iconv::Iconv Iconv iconv)
  endif()
  if(TARGET fmt::fmt AND (WIN32 OR TARGET Iconv::Iconv))
    include("${CMAKE_CURRENT_LIST_DIR}/formats.cmake")
    set(hangtime_formats_FOUND TRUE)
  endif()
endif()

foreach(hangtime_component IN LISTS hangtime_FIND_COMPONENTS)
  if(hangtime_FIND_REQUIRED_${hangtime_component} AND NOT hangtime_${hangtime_component}_FOUND)
    set(hangtime_FOUND FALSE)
    set(hangtime_NOT_FOUND_MESSAGE
        "There is no hangtime::${hangtime_component}. The components are sim, and formats, which needs fmt.")
  endif()
endforeach()

include("${CMAKE_CURRENT_LIST_DIR}/hitlab-targets.cmake")

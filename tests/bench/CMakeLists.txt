# Not part of the default build, and absent without its peer.
find_path(CHIPMUNK_INCLUDE_DIR chipmunk/chipmunk.h)
find_library(CHIPMUNK_LIBRARY chipmunk)
if(NOT CHIPMUNK_INCLUDE_DIR OR NOT CHIPMUNK_LIBRARY)
  add_custom_target(hitlab-bench
    COMMAND ${CMAKE_COMMAND} -E echo "hitlab-bench needs Chipmunk2D (libchipmunk-dev)"
    COMMAND ${CMAKE_COMMAND} -E false VERBATIM)
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(hitlab-bench ${sources}
  ${PROJECT_SOURCE_DIR}/src/base/random.c ${PROJECT_SOURCE_DIR}/src/base/geometry.c)
hitlab_set_compiler_options(hitlab-bench)
set_target_properties(hitlab-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
  EXCLUDE_FROM_ALL $<NOT:$<BOOL:${HITLAB_TESTS}>>)
set_source_files_properties(plain.c PROPERTIES COMPILE_OPTIONS -O2)
target_include_directories(hitlab-bench PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_include_directories(hitlab-bench SYSTEM PRIVATE ${CHIPMUNK_INCLUDE_DIR})
target_link_libraries(hitlab-bench PRIVATE hitlab::collision ${CHIPMUNK_LIBRARY})

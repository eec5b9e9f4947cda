# Not part of the default build, and absent without its first peer.
find_path(CHIPMUNK_INCLUDE_DIR chipmunk/chipmunk.h)
find_library(CHIPMUNK_LIBRARY chipmunk)
if(NOT CHIPMUNK_INCLUDE_DIR OR NOT CHIPMUNK_LIBRARY)
  add_custom_target(hitlab-bench
    COMMAND ${CMAKE_COMMAND} -E echo "hitlab-bench needs Chipmunk2D (libchipmunk-dev)"
    COMMAND ${CMAKE_COMMAND} -E false VERBATIM)
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.c many/*.c)
add_executable(hitlab-bench ${sources}
  ${PROJECT_SOURCE_DIR}/src/base/random.c ${PROJECT_SOURCE_DIR}/src/base/geometry.c)
hitlab_set_compiler_options(hitlab-bench)
# Linked as C, so that flags given for the library, such as a sanitizer's, reach the linker.
set_target_properties(hitlab-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
  EXCLUDE_FROM_ALL $<NOT:$<BOOL:${HITLAB_TESTS}>> LINKER_LANGUAGE C)
set_source_files_properties(many/plain.c PROPERTIES COMPILE_OPTIONS -O2)
set_source_files_properties(bench.c PROPERTIES COMPILE_DEFINITIONS _POSIX_C_SOURCE=200809L)
target_include_directories(hitlab-bench PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_include_directories(hitlab-bench SYSTEM PRIVATE ${CHIPMUNK_INCLUDE_DIR})
target_link_libraries(hitlab-bench PRIVATE hitlab::collision ${CHIPMUNK_LIBRARY})

# The other suites also race Box2D 2.4, which is C++.
find_path(BOX2D_INCLUDE_DIR box2d/b2_dynamic_tree.h)
find_library(BOX2D_LIBRARY box2d)
if(BOX2D_INCLUDE_DIR AND BOX2D_LIBRARY)
  include(CheckLanguage)
  check_language(CXX)
endif()
if(NOT BOX2D_INCLUDE_DIR OR NOT BOX2D_LIBRARY OR NOT CMAKE_CXX_COMPILER)
  return()
endif()
enable_language(CXX)

file(GLOB sources CONFIGURE_DEPENDS pairs/*.c pairs/*.cpp world/*.c world/*.cpp)
target_sources(hitlab-bench PRIVATE ${sources})
get_target_property(options hitlab-bench COMPILE_OPTIONS)
list(TRANSFORM options REPLACE "^-W.*-prototypes$" "$<$<COMPILE_LANGUAGE:C>:\\0>")
set_target_properties(hitlab-bench PROPERTIES COMPILE_OPTIONS "${options}"
  CXX_STANDARD 11 CXX_EXTENSIONS OFF)
target_compile_definitions(hitlab-bench PRIVATE BENCH_HAS_BOX2D)
target_include_directories(hitlab-bench SYSTEM PRIVATE ${BOX2D_INCLUDE_DIR})
target_link_libraries(hitlab-bench PRIVATE ${BOX2D_LIBRARY})

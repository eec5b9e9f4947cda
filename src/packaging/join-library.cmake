# cmake -DROOT=CHECKOUT -DOUTPUT=FOLDER -DVERSION=1.2.3 -P join-library.cmake
# Writes the library as hitlab.h and hitlab.c.
cmake_minimum_required(VERSION 3.21)

# Sets `result` to the file's text, with each of the library's own headers in place of the first
# line that includes it.
function(expand result path)
  file(READ ${path} text)
  string(REGEX REPLACE "#include <hitlab/[a-z]+\\.h>\n" "" text "${text}")
  string(REGEX MATCHALL "#include \"[^\"]+\"" lines "${text}")
  cmake_path(GET path PARENT_PATH folder)
  foreach(line ${lines})
    string(REGEX REPLACE ".*\"(.+)\"" "\\1" name "${line}")
    file(REAL_PATH ${folder}/${name} header)
    get_property(is_in GLOBAL PROPERTY ${header} SET)
    set(inner "")
    if(NOT is_in)
      set_property(GLOBAL PROPERTY ${header} ON)
      expand(inner ${header})
    endif()
    string(REPLACE "${line}\n" "${inner}" text "${text}")
  endforeach()
  cmake_path(GET path FILENAME name)
  set(${result} "\n/* ==== ${name} ==== */\n${text}" PARENT_SCOPE)
endfunction()

function(join name opening)
  set(joined "/* Hitlab ${VERSION}: exact 2D hit detection. Add hitlab.c to a C or C++ project, and include
 * hitlab.h. Both are generated from Hitlab's sources. */\n${opening}")
  foreach(path ${ARGN})
    file(REAL_PATH ${path} path)
    set_property(GLOBAL PROPERTY ${path} ON)
    expand(text ${path})
    string(APPEND joined "${text}")
  endforeach()
  file(WRITE ${OUTPUT}/${name} "${joined}")
endfunction()

file(GLOB headers ${ROOT}/include/hitlab/*.h)
file(GLOB sources ${ROOT}/src/collision/*.c ${ROOT}/src/world/*.c)
join(hitlab.h "" ${headers})
join(hitlab.c "#include \"hitlab.h\"\n" ${sources})
